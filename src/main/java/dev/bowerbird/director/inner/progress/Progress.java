package dev.bowerbird.director.inner.progress;

import java.time.Instant;
import java.util.List;

/**
 * How far an agent's inner life has come in this database.
 *
 * @param passedTurn the last turn whose pass is over
 * @param actedTurn the last turn for which the subconscious began to act, which it does once at most
 * @param journaledTurn the last turn that the journal has had
 * @param guardedCommit the last commit that the guard has seen; empty before the first
 * @param unchecked commits that still wait for a model's check
 */
public record Progress(
        long passedTurn,
        long actedTurn,
        long journaledTurn,
        String guardedCommit,
        List<String> unchecked,
        Instant recheckAt,
        LastRun reflection,
        LastRun archivist) {}
