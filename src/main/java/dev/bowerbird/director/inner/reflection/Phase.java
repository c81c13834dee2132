package dev.bowerbird.director.inner.reflection;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** The steps of a reflection, in their order. */
@RegisterForReflection
public enum Phase implements Labelled {
    /** A tool loop looks up what the entries leave open. */
    INVESTIGATE,
    /** A model names findings, each with the entries that show it. */
    EXTRACT,
    /** Code drafts the changes to the ledgers. */
    UPDATE,
    /** A model holds each draft against its grounds. */
    REVIEW,
    COMMIT
}
