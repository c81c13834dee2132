package dev.bowerbird.director.loop;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** The ways to make room in a context. */
@RegisterForReflection
public enum Strategy implements Labelled {
    /** Old tool results lose their data. */
    CLEAR_RESULTS,
    /** Greetings, thanks and failed calls go. */
    DROP_TRIVIAL,
    /** The oldest messages go. */
    WINDOW,
    /** A model sums the oldest messages up. */
    SUMMARY
}
