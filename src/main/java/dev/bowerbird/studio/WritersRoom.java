package dev.bowerbird.studio;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.core.switches.HaltedException;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Edit;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemChangedException;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Work;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.explainer.ExplainerWriter;
import dev.bowerbird.providers.Ledger;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jboss.logging.Logger;

/**
 * Takes unwritten and tweaked items to a script, in rounds. The items of a round are written and judged side by side. Then they are
 * settled in slot order, so that each is held against those before it. Those that fail make the next round, once.
 */
@Singleton
class WritersRoom {
    private static final Logger LOG = Logger.getLogger(WritersRoom.class);
    private static final int ATTEMPTS = 2;
    private static final int ITEMS_AT_ONCE = 10;

    private record Job(Item item, Contest contest) {}

    /** What a round brought one job: a judged attempt, or the failure that stopped it. */
    private sealed interface Outcome {
        Job job();

        record Judged(Job job, Work work, Contest.Round round) implements Outcome {}

        record Broken(Job job, Throwable failure) implements Outcome {}
    }

    private final Assignments assignments;
    private final Staging staging;
    private final EditRoom edits;
    private final ExplainerWriter explainers;
    private final ItemStore items;
    private final Ledger ledger;
    private final Clock clock;

    WritersRoom(
            Assignments assignments,
            Staging staging,
            EditRoom edits,
            ExplainerWriter explainers,
            ItemStore items,
            Ledger ledger,
            Clock clock) {
        this.assignments = assignments;
        this.staging = staging;
        this.edits = edits;
        this.explainers = explainers;
        this.items = items;
        this.ledger = ledger;
        this.clock = clock;
    }

    /** An item's failure is recorded on it. Only the kill switch, the database or a lost lease fails the result. */
    Uni<Void> write(List<Item> unwritten, Day day, RecentScripts recent, Lease lease, RunObserver observer) {
        if (unwritten.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        observer.writing(unwritten.size());
        return assignments
                .open(unwritten, day)
                .chain(batch -> new Sitting(day, batch.media(), recent, lease, observer).begin(batch.opened()));
    }

    private final class Sitting {
        private final Day day;
        private final MediaShelf media;
        private final Lease lease;
        private final RunObserver observer;
        private RecentScripts recent;

        Sitting(Day day, MediaShelf media, RecentScripts recent, Lease lease, RunObserver observer) {
            this.day = day;
            this.media = media;
            this.recent = recent;
            this.lease = lease;
            this.observer = observer;
        }

        Uni<Void> begin(List<Assignments.Opened> opened) {
            return Joins.inTurn(opened, each -> unlessOvertaken(job(each))).chain(this::round);
        }

        private Uni<Optional<Job>> job(Assignments.Opened opened) {
            Item item = opened.item();
            Assignment assignment = opened.assignment();
            if (assignment == null) {
                return end(item, Disposition.PRODUCTION_FAILED, List.of(opened.whyNot()));
            }
            Contest contest =
                    new Contest(assignment, day.terms(item.idea().category()), day.models(item.id()), explainers);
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
                            .deferred(() -> edits.apply(producing(item), edit, contest, media, recent.besides(item)))
                            .onFailure()
                            .recoverWithItem(failure -> broken(item, failure)))
                    .chain(this::store);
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
                            job -> unlessOvertaken(settle(Objects.requireNonNull(
                                    outcomes.get(job.item().id()))))))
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
                            .<Outcome>map(round -> new Outcome.Judged(job, work, round)))
                    .onFailure(failure -> !(failure instanceof HaltedException))
                    .recoverWithItem(failure -> new Outcome.Broken(job, failure));
        }

        /** Gives the job again if it gets a retake. */
        private Uni<Optional<Job>> settle(Outcome outcome) {
            return switch (outcome) {
                case Outcome.Broken(Job job, Throwable failure) ->
                    store(broken(job.item(), failure)).replaceWith(Optional.empty());
                case Outcome.Judged(Job job, Work work, Contest.Round(Attempt attempt, boolean answered)) -> {
                    // A model that gave no draft may give one later, so that costs the item no attempt. But a
                    // tweak may ask for what no valid script can hold, and must not be paid for day after day.
                    boolean counts = answered
                            && (job.item().written()
                                    || (!day.modelWrites() && !work.attempts().isEmpty()));
                    if (attempt.entries().isEmpty() && !counts) {
                        yield end(job.item().with(work), Disposition.PRODUCTION_FAILED, attempt.failures());
                    }
                    yield Workers.blocking(() -> recent.besides(job.item()).screened(attempt))
                            .chain(screened -> gate(job.contest(), job.item().with(work.with(screened)), screened));
                }
            };
        }

        private Uni<Optional<Job>> gate(Contest contest, Item item, Attempt attempt) {
            Optional<Attempt.Entry> winner = attempt.winner();
            if (winner.isPresent()) {
                return stage(contest, item, winner.get()).replaceWith(Optional.empty());
            }
            List<Attempt> tried = item.work().attemptsAt(item.revisionInHand());
            if (tried.size() < ATTEMPTS) {
                return store(item).map(stored -> Optional.of(new Job(stored, contest)));
            }
            List<String> faults =
                    Work.lastTried(tried).map(Attempt.Entry::faults).orElse(attempt.failures());
            if (!hasAScriptThatPassed(item)) {
                return end(item.honouring(), Disposition.PARKED, faults);
            }
            String kept =
                    "Your tweak gave no script that passed, so the video is as it was. " + String.join(" ", faults);
            return store(producing(item.honouring().noting(kept))).replaceWith(Optional.empty());
        }

        private Uni<Item> stage(Contest contest, Item item, Attempt.Entry winner) {
            return contest.conclude(item.work(), winner.draft())
                    .chain(work -> Workers.blocking(
                            () -> staging.stage(item.with(work), winner, contest.assignment(), media, recent)))
                    .map(staged -> producing(noting(staged.honouring(), contest.caveats(item))))
                    .invoke(staged -> recent = recent.with(staged))
                    .onFailure()
                    .recoverWithItem(failure -> broken(item.with(item.work().withoutItsLastAttempt()), failure))
                    .chain(this::store);
        }

        private Uni<Optional<Job>> end(Item item, Disposition disposition, List<String> reasons) {
            return store(item.moved(disposition, reasons, clock.instant())).replaceWith(Optional.empty());
        }

        private static boolean hasAScriptThatPassed(Item item) {
            return item.written()
                    && item.work()
                            .best()
                            .filter(best ->
                                    best.faults().isEmpty() && best.draft().equals(item.draft()))
                            .isPresent();
        }

        private static Item noting(Item item, List<String> notes) {
            Item noted = item;
            for (String note : notes) {
                noted = noted.noting(note);
            }
            return noted;
        }

        private Item producing(Item item) {
            return item.disposition() == Disposition.PRODUCING
                    ? item
                    : item.moved(Disposition.PRODUCING, List.of(), clock.instant());
        }

        /** The owner decided on the item meanwhile, so this work on it is dropped. */
        private static Uni<Optional<Job>> unlessOvertaken(Uni<Optional<Job>> work) {
            return work.onFailure(ItemChangedException.class).recoverWithItem(Optional.empty());
        }

        private Item broken(Item item, Throwable failure) {
            if (!Failures.expected(failure)) {
                LOG.errorf(failure, "Item %s failed.", item.id());
            }
            return item.moved(Disposition.PRODUCTION_FAILED, List.of(Failures.describe(failure)), clock.instant());
        }

        private Uni<Item> store(Item item) {
            return ledger.spentBy(List.of(item.id()))
                    .chain(spend -> items.update(item.with(item.work().costing(spend)), lease))
                    .invoke(observer::judged);
        }
    }
}
