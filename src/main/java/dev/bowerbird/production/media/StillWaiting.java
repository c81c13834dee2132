package dev.bowerbird.production.media;

import dev.bowerbird.core.WorkFailedException;

/** A step cannot end until a job does. Its item stays {@code producing}, with this message as its reason. */
public final class StillWaiting extends WorkFailedException {
    public StillWaiting(String message) {
        super(message);
    }
}
