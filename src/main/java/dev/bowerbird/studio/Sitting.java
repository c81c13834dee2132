package dev.bowerbird.studio;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.switches.HaltedException;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemChangedException;
import dev.bowerbird.item.Work;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.studio.own.Advice;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;

/** The rounds of one visit to the {@link WritersRoom}. */
final class Sitting {
    private static final int ATTEMPTS = 2;
    private static final int ITEMS_AT_ONCE = 10;

    private record Job(Item item, Contest contest) {}

    /** What a round brought one job: a judged attempt, or the failure that stopped it. */
    private sealed interface Outcome {
        Job job();

        record Judged(Job job, Work work, Contest.Round round) implements Outcome {}

        record Broken(Job job, Throwable failure) implements Outcome {}
    }

    private final Day day;
    private final MediaShelf media;
    private final Clerk clerk;
    private final Staging staging;
    private final EditRoom edits;
    private RecentScripts recent;

    Sitting(Day day, MediaShelf media, RecentScripts recent, Clerk clerk, Staging staging, EditRoom edits) {
        this.day = day;
        this.media = media;
        this.recent = recent;
        this.clerk = clerk;
        this.staging = staging;
        this.edits = edits;
    }

    Uni<Void> begin(List<Assignments.Opened> opened, BiFunction<Item, Assignment, Contest> contests) {
        return Joins.inTurn(opened, each -> unlessOvertaken(job(each, contests)))
                .chain(this::round);
    }

    private Uni<Optional<Job>> job(Assignments.Opened opened, BiFunction<Item, Assignment, Contest> contests) {
        Item item = opened.item();
        Assignment assignment = opened.assignment();
        if (assignment == null) {
            return end(item, Disposition.PRODUCTION_FAILED, List.of(opened.whyNot()));
        }
        Contest contest = contests.apply(item, assignment);
        Uni<Item> edited = EditRoom.pending(item)
                .map(edit -> edit(item, edit, contest))
                .orElseGet(() -> Uni.createFrom().item(item));
        return edited.map(current -> Optional.of(new Job(current, contest))
                .filter(_ ->
                        current.awaitsWriting() && EditRoom.pending(current).isEmpty()));
    }

    private Uni<Item> edit(Item item, Edit edit, Contest contest) {
        return day.mayCreate()
                .get()
                .chain(() -> Uni.createFrom()
                        .deferred(() -> edits.apply(clerk.producing(item), edit, contest, media, recent.besides(item)))
                        .onFailure()
                        .recoverWithItem(failure -> clerk.broken(item, failure)))
                .chain(clerk::store);
    }

    private Uni<Void> round(List<Optional<Job>> candidates) {
        List<Job> jobs = candidates.stream().flatMap(Optional::stream).toList();
        if (jobs.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        return Multi.createFrom()
                .iterable(jobs)
                .onItem()
                .transformToUni(this::attempt)
                .merge(ITEMS_AT_ONCE)
                .collect()
                .asMap(outcome -> outcome.job().item().id())
                .chain(outcomes -> Joins.inTurn(
                        jobs,
                        job -> unlessOvertaken(settle(
                                Objects.requireNonNull(outcomes.get(job.item().id()))))))
                .chain(this::round);
    }

    private Uni<Outcome> attempt(Job job) {
        Item item = job.item();
        return day.mayCreate()
                .get()
                .chain(() -> job.contest().prepare(item.work()))
                .call(day.mayCreate())
                .chain(work -> job.contest()
                        .attempt(item.with(work), recent.besides(item))
                        .<Outcome>map(
                                round -> new Outcome.Judged(job, job.contest().credited(work, round.attempt()), round)))
                .onFailure(failure -> !(failure instanceof HaltedException))
                .recoverWithItem(failure -> new Outcome.Broken(job, failure));
    }

    /** Gives the job again if it gets a retake. */
    private Uni<Optional<Job>> settle(Outcome outcome) {
        return switch (outcome) {
            case Outcome.Broken(Job job, Throwable failure) ->
                clerk.store(clerk.broken(job.item(), failure)).replaceWith(Optional.empty());
            case Outcome.Judged(Job job, Work work, Contest.Round(Attempt attempt, boolean answered)) -> {
                // A model that gave no draft may give one later, so that costs the item no attempt. But a
                // tweak may ask for what no valid script can hold, and must not be paid for day after day.
                boolean counts = answered
                        && (job.item().written()
                                || (!day.modelWrites() && !work.attempts().isEmpty()));
                if (attempt.entries().isEmpty() && !counts) {
                    yield end(job.item().with(work), Disposition.PRODUCTION_FAILED, attempt.failures());
                }
                yield Workers.blocking(() -> verdict(attempt, job.item()))
                        .chain(verdict -> gate(
                                job.contest(),
                                job.item().with(work.with(verdict.attempt())),
                                verdict.attempt(),
                                verdict.notes()));
            }
        };
    }

    /** Blocks. Of the owner's own script the judges are only advisers. */
    private Advice verdict(Attempt attempt, Item item) {
        return item.idea().category() == Category.OWN_SCRIPT
                ? Advice.on(attempt, item, recent.besides(item).items(), recent.likeness())
                : new Advice(screened(attempt, item), List.of());
    }

    /** Blocks. The attempt with the verdicts of the variety gate and on its doubts. */
    private Attempt screened(Attempt attempt, Item item) {
        RecentScripts others = recent.besides(item);
        List<Attempt> earlier = item.work().attemptsAt(item.revisionInHand());
        Attempt varied = others.screened(attempt);
        if (earlier.size() + 1 < ATTEMPTS) {
            return Doubts.asFaults(varied);
        }
        return varied.winner().isPresent() ? varied : others.screened(Doubts.withAnEarlierDraft(attempt, earlier));
    }

    private Uni<Optional<Job>> gate(Contest contest, Item item, Attempt attempt, List<String> advice) {
        Optional<Attempt.Entry> winner = attempt.winner();
        if (winner.isPresent()) {
            return stage(contest, item, winner.get(), advice).replaceWith(Optional.empty());
        }
        List<Attempt> tried = item.work().attemptsAt(item.revisionInHand());
        if (tried.size() < ATTEMPTS) {
            return clerk.store(item).map(stored -> Optional.of(new Job(stored, contest)));
        }
        List<String> faults = Work.lastTried(tried).map(Attempt.Entry::faults).orElse(attempt.failures());
        if (!hasAScriptThatPassed(item)) {
            return end(item.honouring(), Disposition.PARKED, faults);
        }
        String kept = "Your tweak gave no script that passed, so the video is as it was. " + String.join(" ", faults);
        return clerk.store(clerk.producing(item.honouring().noting(kept))).replaceWith(Optional.empty());
    }

    private Uni<Item> stage(Contest contest, Item item, Attempt.Entry winner, List<String> advice) {
        return contest.conclude(item.work(), winner.draft())
                .chain(work -> Workers.blocking(
                        () -> staging.stage(item.with(work), winner, contest.assignment(), media, recent)))
                .map(staged -> clerk.producing(noting(noting(staged.honouring(), advice), contest.caveats(item))))
                .invoke(staged -> recent = recent.with(staged))
                .onFailure()
                .recoverWithItem(failure -> clerk.broken(item.with(item.work().withoutItsLastAttempt()), failure))
                .chain(clerk::store);
    }

    private Uni<Optional<Job>> end(Item item, Disposition disposition, List<String> reasons) {
        return clerk.end(item, disposition, reasons).replaceWith(Optional.empty());
    }

    private static boolean hasAScriptThatPassed(Item item) {
        return item.written()
                && item.work()
                        .best()
                        .filter(best -> best.faults().isEmpty() && best.draft().equals(item.draft()))
                        .isPresent();
    }

    private static Item noting(Item item, List<String> notes) {
        Item noted = item;
        for (String note : notes) {
            noted = noted.noting(note);
        }
        return noted;
    }

    /** The owner decided on the item meanwhile, so this work on it is dropped. */
    private static Uni<Optional<Job>> unlessOvertaken(Uni<Optional<Job>> work) {
        return work.onFailure(ItemChangedException.class).recoverWithItem(Optional.empty());
    }
}
