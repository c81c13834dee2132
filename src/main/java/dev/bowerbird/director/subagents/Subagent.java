package dev.bowerbird.director.subagents;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One piece of work that was handed off. A step that its state forbids changes nothing.
 *
 * @param slot the pool's slot in which it last ran
 * @param result its answer, or why it has none
 * @param reported whether its end has been told
 */
@RegisterForReflection
record Subagent(
        String id,
        Assignment assignment,
        Instant created,
        SubagentState state,
        int slot,
        int tries,
        @Nullable Instant heartbeat,
        String result,
        boolean reported) {

    static final int MOST_TRIES = 3;

    static Subagent queued(String id, Assignment assignment, Instant now) {
        return new Subagent(id, assignment, now, SubagentState.QUEUED, 0, 0, null, "", false);
    }

    /** Such as "thinker 3fa8c1d20b7e". */
    String name() {
        return assignment.kind().label() + " " + id;
    }

    /** What the ledger charges, on every try. */
    String account() {
        return "subagent/" + id;
    }

    boolean running() {
        return state == SubagentState.RUNNING;
    }

    boolean awaitsASlot() {
        return state == SubagentState.QUEUED && assignment.topmost();
    }

    Subagent begun(int inSlot, Instant now) {
        return state == SubagentState.QUEUED
                ? new Subagent(id, assignment, created, SubagentState.RUNNING, inSlot, tries + 1, now, "", false)
                : this;
    }

    Subagent beating(Instant now) {
        return running() ? new Subagent(id, assignment, created, state, slot, tries, now, "", false) : this;
    }

    /** Its process has gone. It only reads, so it can begin again. */
    Subagent abandoned() {
        if (!running()) {
            return this;
        }
        return tries >= MOST_TRIES
                ? ended(SubagentState.FAILED, "The studio stopped in the middle of it %d times.".formatted(tries))
                : new Subagent(id, assignment, created, SubagentState.QUEUED, slot, tries, heartbeat, "", false);
    }

    Subagent ended(SubagentState how, String words) {
        return state.open() ? new Subagent(id, assignment, created, how, slot, tries, heartbeat, words, false) : this;
    }

    Subagent told() {
        return new Subagent(id, assignment, created, state, slot, tries, heartbeat, result, true);
    }
}
