package dev.bowerbird.director.memory;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** Who makes a change to a memory. It is the name on the commit. */
@RegisterForReflection
public enum Author implements Labelled {
    OWNER,
    /** An agent, which writes down the owner's very words or what the owner has confirmed. */
    DICTATION,
    /** Code, with no model. */
    STUDIO,
    DIRECTOR,
    SUBCONSCIOUS,
    REFLECTION,
    ARCHIVIST,
    SUBAGENT;

    public boolean speaksForTheOwner() {
        return this == OWNER || this == DICTATION;
    }
}
