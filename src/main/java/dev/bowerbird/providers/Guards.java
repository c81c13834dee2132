package dev.bowerbird.providers;

import io.smallrye.faulttolerance.api.CircuitBreakerState;
import io.smallrye.faulttolerance.api.TypedGuard;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.util.TypeLiteral;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.microprofile.faulttolerance.exceptions.CircuitBreakerOpenException;
import org.eclipse.microprofile.faulttolerance.exceptions.TimeoutException;

/**
 * One provider's fallback, retry, breaker and timeout. They are separate guards because the governor's queue lies
 * between them: a retry must queue again, and time in the queue must not count toward the timeout.
 *
 * @param <R> what one request brings
 * @param <A> what comes of a request and its retries
 */
final class Guards<R, A> {
    /** How hard to try one model. */
    enum Effort {
        /** Another provider is next in the chain. */
        BRIEF(2, 1, Duration.ofSeconds(10)),
        LAST_RESORT(7, 4, Duration.ofMinutes(2));

        private final int retries;
        private final int timeouts;
        private final Duration patience;

        Effort(int retries, int timeouts, Duration patience) {
            this.retries = retries;
            this.timeouts = timeouts;
            this.patience = patience;
        }
    }

    // Requests that hang time out in a bunch, after the good ones beside them, so the bar is high.
    private static final int BREAKER_WINDOW = 12;
    private static final double BREAKER_RATIO = 0.9;
    private static final int BACKOFFS_OF_REST = 20;
    private static final int LONGEST_BACKOFF = 16;

    /** After this many failed probes the provider is taken to be down, and no call waits for it. */
    private static final int PROBES_WAITED_FOR = 3;

    private final Endpoint.Limits limits;
    private final Governor governor;
    private final TypedGuard<Uni<A>> brief;
    private final TypedGuard<Uni<A>> lastResort;
    private final TypedGuard<Uni<R>> breaker;
    private final TypedGuard<Uni<R>> timeout;
    private final AtomicInteger openings = new AtomicInteger();
    private volatile String lastOutage = "";

    Guards(Endpoint.Limits limits, Governor governor, Function<CallFailure, Uni<A>> fallback, Runnable onOpen) {
        this.limits = limits;
        this.governor = governor;
        this.brief = retry(Effort.BRIEF, limits.backoff().toMillis(), fallback);
        this.lastResort = retry(Effort.LAST_RESORT, limits.backoff().toMillis(), fallback);
        this.breaker = TypedGuard.create(new TypeLiteral<Uni<R>>() {})
                .withCircuitBreaker()
                .when(failure ->
                        failure instanceof CallFailure call && call.outcome().outage())
                .requestVolumeThreshold(BREAKER_WINDOW)
                .failureRatio(BREAKER_RATIO)
                .delay(limits.backoff().toMillis() * BACKOFFS_OF_REST, ChronoUnit.MILLIS)
                .onStateChange(state -> {
                    if (state == CircuitBreakerState.CLOSED) {
                        openings.set(0);
                    } else if (state == CircuitBreakerState.OPEN && openings.incrementAndGet() == 1) {
                        onOpen.run();
                    }
                })
                .done()
                .build();
        this.timeout = TypedGuard.create(new TypeLiteral<Uni<R>>() {})
                .withTimeout()
                .duration(limits.timeout().toMillis(), ChronoUnit.MILLIS)
                .done()
                .build();
    }

    /** Repeats an attempt while that may help, and then gives the failure to the fallback. */
    Uni<A> retried(Effort effort, Supplier<Uni<A>> attempt) {
        AtomicInteger timeouts = new AtomicInteger();
        return cancellable(
                effort == Effort.BRIEF ? brief : lastResort,
                () -> attempt.get()
                        .onFailure(CallFailure.class)
                        .transform(failure ->
                                failure.outcome() == Outcome.TIMED_OUT && timeouts.incrementAndGet() >= effort.timeouts
                                        ? failure.asLastTry()
                                        : failure));
    }

    /** Passes the governor and the breaker. A call with nowhere else to go waits for the breaker's probes. */
    Uni<R> admitted(Effort effort, Supplier<Uni<R>> request) {
        return governor.run(effort.patience, () -> cancellable(breaker, request))
                .onFailure(CircuitBreakerOpenException.class)
                .recoverWithUni(() -> {
                    if (effort == Effort.BRIEF || openings.get() > PROBES_WAITED_FOR) {
                        String detail = "is being rested after many failures. The last time, it " + lastOutage;
                        return Uni.createFrom().failure(new CallFailure(Outcome.WITHHELD, detail));
                    }
                    return Uni.createFrom()
                            .voidItem()
                            .onItem()
                            .delayIt()
                            .by(limits.backoff().multipliedBy(4))
                            .chain(() -> admitted(effort, request));
                });
    }

    Uni<R> timed(Supplier<Uni<R>> request) {
        return cancellable(timeout, request)
                .onFailure(TimeoutException.class)
                .transform(_ -> new CallFailure(
                        Outcome.TIMED_OUT,
                        "did not answer in " + limits.timeout().toMillis() / 1000.0 + " s"))
                .onFailure(CallFailure.class)
                .invoke(failure -> {
                    if (failure.outcome().outage()) {
                        lastOutage = failure.detail();
                    }
                });
    }

    private static <A> TypedGuard<Uni<A>> retry(
            Effort effort, long backoffMillis, Function<CallFailure, Uni<A>> fallback) {
        return TypedGuard.create(new TypeLiteral<Uni<A>>() {})
                .withFallback()
                .applyOn(CallFailure.class)
                .handler(failure -> fallback.apply((CallFailure) failure))
                .done()
                .withRetry()
                .whenException(failure -> failure instanceof CallFailure call && call.worthRetrying())
                .maxRetries(effort.retries)
                .maxDuration(0, ChronoUnit.MILLIS)
                .delay(backoffMillis, ChronoUnit.MILLIS)
                .jitter(backoffMillis / 2, ChronoUnit.MILLIS)
                .withExponentialBackoff()
                .maxDelay(backoffMillis * LONGEST_BACKOFF, ChronoUnit.MILLIS)
                .done()
                .done()
                .build();
    }

    /** SmallRye lets the work run on after a timeout or a cancellation, and would even retry it. This ends it. */
    private static <T> Uni<T> cancellable(TypedGuard<Uni<T>> guard, Supplier<Uni<T>> work) {
        return Uni.createFrom().emitter(caller -> {
            CompletableFuture<T> abandoned = new CompletableFuture<>();
            Uni<T> abandonment = Uni.createFrom().completionStage(abandoned::copy);
            caller.onTermination(() -> abandoned.completeExceptionally(CallFailure.cancelled()));
            guard.get(() -> abandoned.isDone()
                            ? abandonment
                            : Uni.combine().any().of(abandonment, work.get()))
                    .subscribe()
                    .with(caller::complete, caller::fail);
        });
    }
}
