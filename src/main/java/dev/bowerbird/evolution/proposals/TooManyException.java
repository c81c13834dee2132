package dev.bowerbird.evolution.proposals;

import dev.bowerbird.core.RefusedException;

/** Proposals come faster than the studio takes them. HTTP answers 429. */
public class TooManyException extends RefusedException {
    TooManyException(String message) {
        super(message);
    }
}
