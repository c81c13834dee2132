package dev.bowerbird.core;

/** There is too little room to begin a step. */
public final class DiskFullException extends WorkFailedException {
    public DiskFullException(String message) {
        super(message);
    }
}
