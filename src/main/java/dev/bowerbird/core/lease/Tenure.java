package dev.bowerbird.core.lease;

import dev.bowerbird.core.Fence;
import io.smallrye.mutiny.Uni;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * What a holder knows of its own lease. It is sure of it for a while after each renewal. After that it must renew before
 * it writes, which works as long as nobody has taken over: so a laptop that slept goes on, and a replica that was
 * replaced does not.
 */
final class Tenure extends Fence {
    /** The rest of the term allows for clocks that differ, and for a write that is on its way. */
    static final Duration SURE_FOR = Leases.TERM.minusSeconds(15);

    private static final Duration PATIENCE = Duration.ofSeconds(8);

    /** By two clocks, since the time of day can be set back, and the other stands still while a machine sleeps. */
    record Moment(Instant instant, long nanos) {
        static Moment now(Clock clock) {
            return new Moment(clock.instant(), System.nanoTime());
        }

        boolean within(Duration span, Clock clock) {
            return clock.instant().isBefore(instant.plus(span)) && System.nanoTime() - nanos < span.toNanos();
        }
    }

    private final Lease lease;
    private final Fence outer;
    private final Supplier<Uni<Boolean>> renewal;
    private final Clock clock;
    private final CompletableFuture<LeaseLostException> loss = new CompletableFuture<>();
    private volatile Moment renewed;

    /**
     * @param asked when the claim was sent, which is before its term began
     * @param outer the fence of the work that took this lease
     * @param renewal gives false when the lease has passed on
     */
    Tenure(Lease lease, Moment asked, Fence outer, Supplier<Uni<Boolean>> renewal, Clock clock) {
        this.lease = lease;
        this.renewed = asked;
        this.outer = outer;
        this.renewal = renewal;
        this.clock = clock;
    }

    @Override
    public Uni<Void> pass() {
        return outer.pass().chain(() -> sure() ? Uni.createFrom().voidItem() : renew().chain(this::pass));
    }

    @Override
    public void check() {
        outer.check();
        if (!sure()) {
            pass().await().indefinitely();
        }
    }

    /** A renewal that gets no answer loses the lease only when the holder is no longer sure of it. */
    Uni<Void> renew() {
        if (loss.isDone()) {
            return Uni.createFrom().failure(loss.join());
        }
        Moment asked = Moment.now(clock);
        return renewal.get().ifNoItem().after(PATIENCE).fail().onItemOrFailure().transformToUni((held, outage) -> {
            if (outage != null) {
                return sure() ? Uni.createFrom().voidItem() : lose(LeaseLostException.cutOff(lease, outage));
            }
            if (!held) {
                return lose(new LeaseLostException(lease));
            }
            renewed = asked;
            return Uni.createFrom().voidItem();
        });
    }

    /** Cancels the work and fails, the moment that the lease is known to be lost. */
    <T> Uni<T> guarding(Uni<T> work) {
        Uni<T> lost = Uni.createFrom().emitter(caller -> {
            var _ = loss.thenAccept(caller::fail);
        });
        return Uni.combine().any().of(lost, around(work));
    }

    /** A thread that outlives the work writes nothing more. */
    void end() {
        loss.complete(new LeaseLostException(lease));
    }

    private boolean sure() {
        return !loss.isDone() && renewed.within(SURE_FOR, clock);
    }

    private Uni<Void> lose(LeaseLostException why) {
        loss.complete(why);
        return Uni.createFrom().failure(why);
    }
}
