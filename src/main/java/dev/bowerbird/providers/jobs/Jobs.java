package dev.bowerbird.providers.jobs;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.switches.HaltedException;
import dev.bowerbird.providers.MediaServices;
import dev.bowerbird.providers.jobs.Job.State;
import dev.bowerbird.providers.jobs.Maker.Step;
import dev.bowerbird.providers.services.Calls;
import dev.bowerbird.providers.services.ServiceException;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jboss.logging.Logger;

/**
 * Has files made by paid services, and pays for none twice. A job is marked before each paid request goes out, and what
 * the service answered is stored before anything else is done, so any process can take it up after a restart.
 */
@Singleton
public class Jobs {
    private static final Logger LOG = Logger.getLogger(Jobs.class);

    /** A sender that has said nothing for this long is taken to be dead. Should it answer later, that still counts. */
    private static final Duration LONGEST_SENDING = Duration.ofMinutes(10);

    private static final Duration FIRST_PAUSE = Duration.ofMillis(100);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);

    private final JobStore store;
    private final MediaServices services;
    private final MediaStore media;
    private final Clock clock;

    public Jobs(JobStore store, MediaServices services, MediaStore media, Clock clock) {
        this.store = store;
        this.services = services;
        this.media = media;
        this.clock = clock;
    }

    /**
     * Gives the job when it has ended, when it cannot go on for now, or when the patience is spent. A service's failure is
     * in the job; only the database, the disk and the kill switch fail the result.
     */
    public Uni<Job> run(JobOrder order, Maker maker, Duration patience) {
        return place(order).chain(job -> follow(job, maker, patience));
    }

    /** As {@link #run}, but fails with a {@link WorkFailedException} that says why unless the job is done. */
    public Uni<Job> finish(JobOrder order, Maker maker) {
        return run(order, maker, Duration.ofMinutes(2)).invoke(job -> {
            if (job.state() != State.DONE) {
                throw new WorkFailedException(job.sentence());
            }
        });
    }

    /** Stores the order and sends nothing. Safe to repeat. */
    public Uni<Job> place(JobOrder order) {
        return store.change(order.id(), job -> job.orderedBy(order.account(), clock.instant()))
                .onFailure(MissingException.class)
                .recoverWithUni(() -> store.add(Job.ordered(order, clock.instant()))
                        .chain(() -> store.change(order.id(), job -> job.askedBy(order.account()))))
                .chain(this::withItsFile);
    }

    /** As {@link #run}, for a job that is stored already. */
    public Uni<Job> follow(Job job, Maker maker, Duration patience) {
        return follow(job, maker, patience, FIRST_PAUSE);
    }

    /** Asks the service once after a job that it is at work on. Pays for nothing. */
    public Uni<Job> poll(Job job, Maker maker) {
        return job.state() == State.WAITING
                ? work(job, maker::poll)
                : Uni.createFrom().item(job);
    }

    /** Nothing more is sent or fetched for it. What a service has begun may still be charged. */
    public Uni<Job> cancel(String id) {
        return store.change(id, job -> {
            if (job.state() == State.DONE || (job.state() == State.SENDING && !abandoned(job))) {
                throw new RefusedException(job.sentence() + " It cannot be cancelled now.");
            }
            return job.moved(State.CANCELLED, "", clock.instant());
        });
    }

    /** Tells the service of a job that was cancelled while it was at work. The job stays cancelled, and says how that went. */
    public Uni<Job> callOff(Job cancelled, Maker maker) {
        Calls calls = services.charged(cancelled.channel(), cancelled.accounts().getLast());
        return Workers.blocking(() -> maker.cancel(calls, cancelled.progress().handle()))
                .chain(started -> started)
                .map(told -> told
                        ? "The service was told, but may charge for what it had begun."
                        : "The service cannot be told, and may still charge.")
                .onFailure(Failures::expected)
                .recoverWithItem(
                        failure -> "The service did not drop it, and may still charge. " + Failures.describe(failure))
                .chain(detail -> settle(cancelled, job -> job.moved(State.CANCELLED, detail, clock.instant())));
    }

    /** Starts a job that ended without a result over again, which is paid for anew. */
    public Uni<Job> retry(String id) {
        return store.change(id, job -> {
                    if (job.state() == State.DONE
                            || job.state() == State.WAITING
                            || (job.state() == State.SENDING && !abandoned(job))) {
                        throw new RefusedException(job.sentence() + " There is nothing to retry.");
                    }
                    return job.state() == State.QUEUED ? job : job.restarted(clock.instant());
                })
                .invoke(services::expectCredit);
    }

    private Uni<Job> withItsFile(Job job) {
        if (job.state() != State.DONE) {
            return Uni.createFrom().item(job);
        }
        return Workers.blocking(() -> Files.exists(media.path(job.file())))
                .chain(kept -> kept
                        ? Uni.createFrom().item(job)
                        : settle(
                                job,
                                current ->
                                        current.moved(State.QUEUED, Map.of(), "Its file was lost.", clock.instant())));
    }

    private Uni<Job> follow(Job job, Maker maker, Duration patience, Duration pause) {
        return advance(job, maker).chain(next -> {
            boolean stalled =
                    next.state() == State.QUEUED && !next.progress().detail().isEmpty();
            if (!next.state().open() || stalled) {
                return Uni.createFrom().item(next);
            }
            if (next.state() == State.QUEUED) {
                return follow(next, maker, patience, FIRST_PAUSE);
            }
            if (patience.compareTo(pause) < 0) {
                return Uni.createFrom().item(next);
            }
            Duration longer = Collections.min(List.of(pause.multipliedBy(2), LONGEST_PAUSE));
            return Uni.createFrom()
                    .voidItem()
                    .onItem()
                    .delayIt()
                    .by(pause)
                    .chain(() -> store.get(job.id()))
                    .chain(current -> follow(current, maker, patience.minus(pause), longer));
        });
    }

    private Uni<Job> advance(Job job, Maker maker) {
        return switch (job.state()) {
            case QUEUED ->
                toTheEnd(store.replace(job.moved(State.SENDING, "", clock.instant()))
                        .chain(claimed ->
                                claimed.map(mine -> work(mine, maker::submit)).orElseGet(() -> store.get(job.id()))));
            case WAITING -> work(job, maker::poll);
            case SENDING ->
                abandoned(job)
                        ? settle(
                                job,
                                current -> current.unanswered(
                                        "The studio stopped while it was being sent.", clock.instant()))
                        : Uni.createFrom().item(job);
            case DONE, FAILED, UNCERTAIN, CANCELLED -> Uni.createFrom().item(job);
        };
    }

    /** What is paid for is stored even if the caller gives up meanwhile. */
    private static Uni<Job> toTheEnd(Uni<Job> sending) {
        return Uni.createFrom()
                .completionStage(() -> sending.subscribeAsCompletionStage().copy());
    }

    private boolean abandoned(Job job) {
        return clock.instant().isAfter(job.progress().since().plus(LONGEST_SENDING));
    }

    private Uni<Job> work(Job job, BiFunction<Calls, Map<String, String>, Uni<Step>> call) {
        Calls calls = services.charged(job.channel(), job.accounts().getLast());
        return Workers.blocking(() -> call.apply(calls, job.progress().handle()))
                .chain(started -> started)
                .chain(step -> Workers.blocking(() -> outcome(step)))
                .onItemOrFailure()
                .transformToUni((change, failure) -> failure == null ? settle(job, change) : recover(job, failure));
    }

    private UnaryOperator<Job> outcome(Step step) throws IOException {
        Instant now = clock.instant();
        return switch (step) {
            case Step.Waiting waiting -> job -> job.moved(State.WAITING, waiting.handle(), "", now);
            case Step.Onward onward -> job -> job.moved(State.QUEUED, onward.handle(), "", now);
            case Step.Made made -> {
                String file = media.put(made.bytes(), made.extension());
                yield job -> job.done(file, made.facts(), now);
            }
        };
    }

    private Uni<Job> recover(Job job, Throwable failure) {
        Instant now = clock.instant();
        String detail = Failures.describe(failure);
        boolean polling = job.state() == State.WAITING;
        State unchanged = polling ? State.WAITING : State.QUEUED;
        if (failure instanceof ServiceException service) {
            return settle(job, current -> switch (service.kind()) {
                case REFUSED -> current.moved(State.FAILED, detail, now);
                case UNCERTAIN -> current.unanswered(detail, now);
                case UNAVAILABLE, OUT_OF_CREDIT, CAPPED, MISCONFIGURED -> current.moved(unchanged, detail, now);
            });
        }
        if (!Failures.expected(failure)) {
            LOG.errorf(failure, "Job %s failed.", job.id());
        }
        boolean unsent = polling || failure instanceof HaltedException || failure instanceof BadInputException;
        return settle(job, current -> unsent ? current.moved(unchanged, detail, now) : current.unanswered(detail, now))
                .chain(() -> Uni.createFrom().failure(failure));
    }

    /** Changes the job unless someone else has moved it on. A sender that was given up for dead may still report. */
    private Uni<Job> settle(Job seen, UnaryOperator<Job> change) {
        return store.change(seen.id(), current -> {
            boolean sameTurn = current.progress().sent() == seen.progress().sent();
            boolean late = seen.state() == State.SENDING && current.state() == State.UNCERTAIN;
            return sameTurn && (current.state() == seen.state() || late) ? change.apply(current) : current;
        });
    }
}
