package dev.bowerbird.evolution.proposals;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

/** Where a proposal stands. */
@RegisterForReflection
public enum Stage implements Labelled {
    /** Its files passed, and its sample video is yet to be made. */
    CHECKING,
    /** The gate has findings. It never merges. */
    RED,
    /** It passed the gate, and waits for a decision. */
    GREEN,
    /** A person asked for the merge, which goes ahead as soon as there is room. */
    APPROVED,
    /** Its commit is being made. */
    MERGING,
    MERGED,
    DECLINED,
    /** The commit that takes it off the air is being made. */
    REVERTING,
    REVERTED;

    static final List<Stage> OPEN = List.of(CHECKING, GREEN, APPROVED, MERGING);
    static final List<Stage> TURNED_DOWN = List.of(DECLINED, REVERTING, REVERTED);

    /** Whether it may yet be born. */
    public boolean open() {
        return OPEN.contains(this);
    }
}
