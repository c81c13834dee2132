package dev.bowerbird.publishing;

import com.mongodb.MongoException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.ItemLog;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Outage;
import dev.bowerbird.core.lease.LeaseLostException;
import dev.bowerbird.core.switches.HaltedException;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.publishing.Publication.State;
import dev.bowerbird.publishing.PublishingReport.Outcome;
import dev.bowerbird.publishing.youtube.Grant;
import dev.bowerbird.publishing.youtube.QuotaLedger;
import dev.bowerbird.publishing.youtube.YouTubeException;
import dev.bowerbird.publishing.youtube.YouTubeException.Kind;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One pass over a channel. Each posting is taken step by step as far as it can go, and its failure is its own. */
final class Pass {
    private static final int RETRIES = 2;
    private static final int FAILURES_BEFORE_ALERT = 5;
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(20);
    private static final ItemLog LOG = ItemLog.of(Pass.class);

    /** A posting has one turn to go up, and one to come down. */
    private record Turn(String posting, boolean wanted) {
        static Turn of(Case found) {
            return new Turn(found.posting().key().id(), found.wanted());
        }
    }

    private final Records records;
    private final Alarms alarms;
    private final Duration pause;
    private final @Nullable Reconciliation reconciliation;
    private final Journal journal;
    private final Set<Turn> had = new HashSet<>();
    private SignIn signIn;
    private @Nullable Courier courier;
    private Clearance clearance = new Clearance.Free();

    /** The courier and the reconciliation are null unless the channel is connected. */
    Pass(
            Records records,
            Alarms alarms,
            Duration pause,
            SignIn signIn,
            @Nullable Courier courier,
            @Nullable Reconciliation reconciliation) {
        this.reconciliation = reconciliation;
        this.records = records;
        this.alarms = alarms;
        this.pause = pause;
        this.signIn = signIn;
        this.courier = courier;
        this.journal = new Journal(records.channel());
    }

    Uni<PublishingReport> over(Supplier<Uni<List<Case>>> backlog) {
        return reconcile()
                .chain(backlog::get)
                .chain(cases -> Joins.inTurn(
                        cases,
                        found -> turn(found)
                                .call(taken -> taken
                                        ? takeDownsAfter(found, backlog)
                                        : Uni.createFrom().voidItem())))
                .chain(() ->
                        records.postings().withManualSteps(records.channel().id()))
                .map(manual -> {
                    manual.forEach(posting -> journal.add(posting, Outcome.MANUAL_STEP, ManualSteps.inReport(posting)));
                    return journal.report();
                });
    }

    /** Accounts for what a restore has undone. A platform that cannot be read holds publishing up, and fails nothing. */
    Uni<Clearance> reconcile() {
        Reconciliation restored = reconciliation;
        if (restored == null) {
            return Uni.createFrom().item(clearance);
        }
        return restored.run()
                .onFailure(YouTubeException.is(Kind.SIGN_IN))
                .call(() -> alarms.lapsed(records.channel(), Objects.requireNonNull(signIn.grant())))
                .onFailure(YouTubeException.is(Kind.CHANNEL_CLOSED))
                .call(closure -> alarms.closed(records.channel(), (YouTubeException) closure))
                .onFailure(YouTubeException.class)
                .recoverWithItem(restored::unchecked)
                .invoke(found -> {
                    clearance = found;
                    restored.adopted()
                            .forEach(
                                    posting -> journal.add(posting, Outcome.ADOPTED, "Found again after the restore."));
                });
    }

    /** False when the posting needs no turn, or has had it. */
    private Uni<Boolean> turn(Case found) {
        return Steps.next(found, records.now(), records.channel().zone()) != Step.REST && had.add(Turn.of(found))
                ? advance(found, 0).replaceWith(true)
                : Uni.createFrom().item(false);
    }

    /** An upload takes a while, and a veto that came meanwhile must not wait behind the other uploads too. */
    private Uni<?> takeDownsAfter(Case before, Supplier<Uni<List<Case>>> backlog) {
        return records.reload(before)
                .chain(after ->
                        after.posting().video() != null && before.posting().video() == null
                                ? backlog.get()
                                        .chain(cases -> Joins.inTurn(
                                                cases.stream()
                                                        .filter(found -> !found.wanted())
                                                        .toList(),
                                                this::turn))
                                : Uni.createFrom().nullItem());
    }

    /** Reads the item again before each step, since the owner may decide at any moment. */
    private Uni<Void> advance(Case seen, int retries) {
        return records.reload(seen).chain(now -> {
            Step step = Steps.next(now, records.now(), records.channel().zone());
            if (step == Step.REST) {
                return Uni.createFrom().voidItem();
            }
            if (step.callsYouTube() && courier == null) {
                if (now.item().disposition() == Disposition.APPROVED && now.wanted()) {
                    journal.add(now.posting(), Outcome.WAITING, signIn.advice());
                }
                return Uni.createFrom().voidItem();
            }
            return Uni.createFrom()
                    .deferred(() -> take(step, now))
                    .chain(after -> record(step, now, after))
                    .onItemOrFailure()
                    .transformToUni(
                            (_, failure) -> failure == null ? advance(now, retries) : recover(now, failure, retries));
        });
    }

    private Uni<Posting> take(Step step, Case now) {
        Posting posting = now.posting();
        Optional<Postponed> held = clearance.holds(step, records.channel().zone());
        if (now.wanted() && held.isPresent()) {
            return Uni.createFrom().failure(held.get());
        }
        return switch (step) {
            case OPEN -> upload(now);
            case MOVE -> records.follow(posting).replaceWith(posting);
            case EXPIRE -> records.expire(posting).replaceWith(posting);
            case LET_GO -> Uni.createFrom().item(TakeDowns.letGo(posting));
            case FLAG -> Uni.createFrom().item(TakeDowns.flagged(posting, records.now()));
            default -> Objects.requireNonNull(courier).take(step, now);
        };
    }

    private Uni<Posting> upload(Case now) {
        return Objects.requireNonNull(reconciliation)
                .insteadOfUpload(now)
                .chain(instead -> instead.map(posting -> Uni.createFrom().item(posting))
                        .orElseGet(() -> Objects.requireNonNull(courier).take(Step.OPEN, now)));
    }

    private Uni<Void> record(Step step, Case before, Posting after) {
        return records.items().get(before.item().id()).chain(item -> {
            Posting next = FollowUps.onward(step, new Case(item, after), records.now());
            if (item.disposition() == Disposition.EXPIRED && before.wanted()) {
                journal.add(next, Outcome.EXPIRED, String.join(" ", item.reasons()));
            }
            return records.save(next).chain(() -> tell(before.posting(), next));
        });
    }

    private Uni<Void> tell(Posting before, Posting after) {
        journal.changed(before, after);
        return after.state() == State.REFUSED && before.state() != State.REFUSED
                ? alarms.failed(
                        records.channel(),
                        after,
                        String.valueOf(after.followUp().error()))
                : Uni.createFrom().voidItem();
    }

    private Uni<Void> recover(Case seen, Throwable failure, int retries) {
        return switch (failure) {
            case LeaseLostException _, MongoException _ -> Uni.createFrom().failure(failure);
            case Throwable _ when Outage.caused(failure) -> Uni.createFrom().failure(failure);
            case Overruled _ -> advance(seen, retries);
            case HaltedException _ -> {
                journal.add(seen.posting(), Outcome.WAITING, Failures.describe(failure));
                yield Uni.createFrom().voidItem();
            }
            case YouTubeException call
            when call.kind() == Kind.OUTAGE
                    && retries < RETRIES
                    && call.retryAfter().compareTo(LONGEST_PAUSE) <= 0 ->
                Uni.createFrom()
                        .voidItem()
                        .onItem()
                        .delayIt()
                        .by(pause.multipliedBy(retries + 1L).plus(call.retryAfter()))
                        .chain(() -> advance(seen, retries + 1));
            // The step may have stored something before it failed, and the owner may have spoken.
            default ->
                records.reload(seen)
                        .chain(now -> now.wanted() == seen.wanted() ? setBack(now, failure) : advance(now, retries));
        };
    }

    private Uni<Void> setBack(Case now, Throwable failure) {
        Posting posting = now.posting();
        String said = Failures.describe(failure);
        if (failure instanceof Postponed postponed) {
            return waitUntil(posting, said, postponed.until());
        }
        if (!(failure instanceof YouTubeException call)) {
            if (!Failures.expected(failure)) {
                LOG.error(
                        now.item().id(),
                        "Publishing %s failed.".formatted(now.item().id()),
                        failure);
            }
            return fail(posting, said, Duration.ZERO);
        }
        return switch (call.kind()) {
            case QUOTA -> {
                Instant reset = QuotaLedger.resetAfter(records.now());
                String when = Timetable.inWords(reset, records.channel().zone());
                yield waitUntil(posting, "YouTube's quota is used up until %s.".formatted(when), reset);
            }
            case UPLOAD_LIMIT ->
                waitUntil(
                        posting,
                        "The YouTube channel has reached its own limit of uploads, for about a day.",
                        records.now().plus(Duration.ofDays(1)));
            case SIGN_IN -> lapse(posting);
            // A take-down goes on during a halt, so it would halt the studio again after every resume.
            case CHANNEL_CLOSED ->
                (now.wanted()
                                ? alarms.closed(records.channel(), call)
                                : Uni.createFrom().voidItem())
                        .chain(() -> fail(posting, said, Duration.ZERO));
            case REFUSED ->
                now.wanted() && now.item().disposition() == Disposition.APPROVED
                        ? record(Step.REST, now, posting.refused(said + " Mend that, and approve it again."))
                                .chain(() -> advance(now, RETRIES))
                        : fail(posting, said, Duration.ZERO);
            case OUTAGE, OTHER -> fail(posting, said, call.retryAfter());
        };
    }

    /** The posting stays due, so that it goes on as soon as the owner has signed in again. */
    private Uni<Void> lapse(Posting posting) {
        Grant grant = Objects.requireNonNull(signIn.grant());
        signIn = signIn.lapsed();
        courier = null;
        journal.add(posting, Outcome.WAITING, signIn.advice());
        return alarms.lapsed(records.channel(), grant)
                .chain(() ->
                        records.save(FollowUps.waiting(posting, "The sign-in to YouTube has lapsed.", records.now())))
                .replaceWithVoid();
    }

    private Uni<Void> waitUntil(Posting posting, String why, Instant until) {
        journal.add(posting, Outcome.WAITING, why);
        return records.save(FollowUps.waiting(posting, why, until)).replaceWithVoid();
    }

    private Uni<Void> fail(Posting posting, String why, Duration asked) {
        journal.add(posting, Outcome.FAILED, why);
        return records.save(FollowUps.failed(posting, why, asked, records.now()))
                .chain(stored -> stored.followUp().failures() == FAILURES_BEFORE_ALERT
                        ? alarms.failed(records.channel(), stored, why)
                        : Uni.createFrom().voidItem());
    }
}
