package dev.bowerbird.providers;

import dev.bowerbird.core.Labelled;

/** A job for a language model. Each has its own chain of models. */
public enum Role implements Labelled {
    IDEAS,
    WRITER,
    JUDGES,
    MUTATOR,
    /** The director's fast chain, which answers at once. */
    DIRECTOR,
    /** Its slow chain, for hard questions. */
    THINKER,
    /** Its pass after each turn, and its reflections. */
    SUBCONSCIOUS,
    /** Is served by the first model of its chain whose context holds the question. */
    ARCHIVIST
}
