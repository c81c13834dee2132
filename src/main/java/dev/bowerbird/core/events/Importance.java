package dev.bowerbird.core.events;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** How much an event asks of the owner, from least to most. */
@RegisterForReflection
public enum Importance implements Labelled {
    /** A step of some work. */
    ROUTINE,
    /** A result, or a change. */
    NOTABLE,
    /** Something waits for the owner, or is broken. */
    URGENT
}
