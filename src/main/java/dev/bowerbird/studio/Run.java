package dev.bowerbird.studio;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.item.Spend;
import dev.bowerbird.publishing.PublishingReport;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One pass of the cycle, from the request to its report.
 *
 * @param notes what the owner should know: skipped files, failed sources, and why fewer videos were made
 * @param passagesLeft uncovered passages that could still yield a video, or null before the library is read
 * @param report null until the day's ideas are chosen
 * @param publishing null until the publisher has run
 * @param error why the run failed, or which outage it waits out
 */
@RegisterForReflection
public record Run(
        String id,
        RunRequest request,
        State state,
        Instant requestedAt,
        List<String> notes,
        @Nullable Integer passagesLeft,
        @Nullable CycleReport report,
        @Nullable PublishingReport publishing,
        @Nullable String error) {

    public enum State implements Labelled {
        WAITING,
        RUNNING,
        FINISHED,
        FAILED
    }

    public Run {
        notes = List.copyOf(notes);
    }

    static Run requested(RunRequest request, Instant now) {
        return new Run(UUID.randomUUID().toString(), request, State.WAITING, now, List.of(), null, null, null, null);
    }

    boolean over() {
        return state == State.FINISHED || state == State.FAILED;
    }

    Run running() {
        return new Run(id, request, State.RUNNING, requestedAt, notes, passagesLeft, report, publishing, null);
    }

    /** A run that resumes with its slots filled keeps the report of how they were filled. */
    Run planned(DayPlan plan) {
        CycleReport kept = report != null && plan.items().isEmpty() ? report : plan.report();
        return new Run(
                id, request, state, requestedAt, plan.notes(), plan.passagesLeft(), kept, publishing, plan.refusal());
    }

    Run spending(Spend spend) {
        CycleReport costed = report == null ? null : report.spending(spend);
        return new Run(id, request, state, requestedAt, notes, passagesLeft, costed, publishing, error);
    }

    Run published(PublishingReport done) {
        return new Run(id, request, state, requestedAt, notes, passagesLeft, report, done, error);
    }

    Run noting(List<String> more) {
        List<String> all = Stream.concat(notes.stream(), more.stream()).toList();
        return new Run(id, request, state, requestedAt, all, passagesLeft, report, publishing, error);
    }

    /** Creation has ended early, and the rest of the run goes on. */
    Run stopped(String reason) {
        return new Run(id, request, state, requestedAt, notes, passagesLeft, report, publishing, reason);
    }

    Run finished() {
        State end = error == null ? State.FINISHED : State.FAILED;
        return new Run(id, request, end, requestedAt, notes, passagesLeft, report, publishing, error);
    }

    Run postponed(String reason) {
        return new Run(id, request, State.WAITING, requestedAt, notes, passagesLeft, report, publishing, reason);
    }

    Run failed(String reason) {
        return new Run(id, request, State.FAILED, requestedAt, notes, passagesLeft, report, publishing, reason);
    }
}
