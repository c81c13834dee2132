package dev.bowerbird.director.subagents;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;

@RegisterForReflection
public enum SubagentState implements Labelled {
    QUEUED,
    RUNNING,
    DONE,
    FAILED,
    CANCELLED;

    public boolean open() {
        return this == QUEUED || this == RUNNING;
    }
}
