package dev.bowerbird.harness.refresh;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.harness.Closures;
import dev.bowerbird.publishing.ConnectionListener;
import dev.bowerbird.publishing.youtube.YouTubeException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Brings a channel's results up to date, one process at a time, and keeps the duties that come with YouTube's data. */
@Singleton
public class Refresher implements ConnectionListener {
    /** What the owner is told when they first turn API scoring on. */
    public static final String TERMS =
            "YouTube's API terms forbid making new scores from its API's data, unless Google "
                    + "has audited your project and granted an exception. Fitness is such a score. It is the studio's own figure "
                    + "and not YouTube's, and whether your project may make it is for you to settle. The studio deletes the data "
                    + "when you disconnect or turn scoring off, and after 30 days without access. You can do without the API: "
                    + "import exports from YouTube Studio instead.";

    private static final Logger LOG = Logger.getLogger(Refresher.class);

    /** A sign-in waits no longer for its first refresh, which then goes on by itself. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** How API scoring stands. The notice is null unless the owner has yet to see it. */
    @RegisterForReflection
    public record Switched(boolean scoring, @Nullable String notice) {
        public String sentence() {
            return scoring
                    ? "API scoring is on. The next refresh reads the figures."
                    : "API scoring is off, and the figures that came from the API are deleted.";
        }
    }

    private final Refresh refresh;
    private final RefreshStore store;
    private final Closures closures;
    private final Leases leases;
    private final Clock clock;

    Refresher(Refresh refresh, RefreshStore store, Closures closures, Leases leases, Clock clock) {
        this.refresh = refresh;
        this.store = store;
        this.closures = closures;
        this.leases = leases;
        this.clock = clock;
    }

    /** Among other things, when the last refresh finished. */
    public Uni<RefreshState> state(Channel channel) {
        return store.state(channel);
    }

    /**
     * Safe to repeat, and goes on if the caller hangs up. Fails with {@link RefusedException} while the channel is closed
     * or another refresh is under way, and with {@link WorkFailedException} when YouTube does not give its figures.
     */
    public Uni<RefreshReport> refresh(Channel channel) {
        return leases.taken(leaseOf(channel)).chain(taken -> {
            if (taken) {
                throw new RefusedException("A refresh is under way already. Try again when it has finished.");
            }
            return detached(holding(channel, () -> attempt(channel)));
        });
    }

    /** Whether {@link #keepUp} has anything to do. It calls nobody, and is cheap enough to ask each minute. */
    public Uni<Boolean> hasWork(Channel channel, boolean scheduled) {
        return refresh.mustErase(channel)
                .chain(erase -> erase || !scheduled ? Uni.createFrom().item(erase) : due(channel));
    }

    /** Deletes what may be kept no longer and, if scheduled, makes the day's refresh unless another process has. */
    public Uni<Optional<RefreshReport>> keepUp(Channel channel, boolean scheduled) {
        return holding(
                channel,
                () -> expire(channel)
                        .chain(() -> due(channel))
                        .chain(due -> scheduled && due
                                ? attempt(channel).map(Optional::of)
                                : Uni.createFrom().item(Optional.empty())));
    }

    /** Turning it off deletes the figures that came from the API. */
    public Uni<Switched> scoring(Channel channel, boolean on) {
        return holding(
                channel,
                () -> store.state(channel)
                        .call(() -> on
                                ? Uni.createFrom().voidItem()
                                : refresh.erasure().scores(channel))
                        .call(() -> store.changeState(channel, state -> state.withScoring(on)))
                        .map(before -> new Switched(on, on && !before.told() ? TERMS : null)));
    }

    @Override
    public Uni<Void> connected(Channel channel) {
        return detached(holding(channel, () -> attempt(channel)))
                .replaceWithVoid()
                .ifNoItem()
                .after(PATIENCE)
                .recoverWithItem(() -> null)
                .onFailure()
                .invoke(failure -> LOG.warnf("The channel's videos were not read. %s", Failures.describe(failure)))
                .onFailure()
                .recoverWithNull();
    }

    @Override
    public Uni<Void> disconnected(Channel channel) {
        return holding(
                channel,
                () -> refresh.erasure()
                        .all(channel)
                        .chain(() -> store.changeState(channel, state -> state.failed(null)))
                        .replaceWithVoid());
    }

    private Uni<RefreshReport> attempt(Channel channel) {
        return expire(channel)
                .chain(() -> closures.requireOpen(channel.id()))
                .chain(() -> store.changeState(channel, state -> state.started(clock.instant())))
                .chain(state -> refresh.run(channel, state.scoring())
                        .onFailure()
                        .call(failure -> store.changeState(channel, now -> now.failed(Failures.describe(failure)))))
                .call(() -> store.changeState(channel, state -> state.finished(clock.instant())))
                .onFailure(YouTubeException.is(YouTubeException.Kind.CHANNEL_CLOSED))
                .transform(refusal -> new WorkFailedException(
                        refusal.getMessage() + " Creation, publishing and evolution are halted until you resume.",
                        refusal));
    }

    private Uni<Void> expire(Channel channel) {
        return refresh.mustErase(channel)
                .chain(erase -> erase
                        ? refresh.erasure().all(channel)
                        : Uni.createFrom().voidItem());
    }

    private Uni<Boolean> due(Channel channel) {
        return store.state(channel)
                .chain(state ->
                        closures.of(channel.id()).map(closure -> closure.isEmpty() && state.dueAt(clock.instant())));
    }

    private <T> Uni<T> holding(Channel channel, Supplier<Uni<T>> work) {
        return leases.holding(leaseOf(channel), () -> {}, _ -> work.get());
    }

    private static <T> Uni<T> detached(Uni<T> work) {
        return Uni.createFrom().emitter(caller -> work.subscribe().with(caller::complete, caller::fail));
    }

    private static String leaseOf(Channel channel) {
        return channel.id() + "/fitness";
    }
}
