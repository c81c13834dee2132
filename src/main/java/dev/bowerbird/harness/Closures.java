package dev.bowerbird.harness;

import static com.mongodb.client.model.Filters.eq;

import com.mongodb.client.model.Filters;
import com.mongodb.client.model.ReplaceOptions;
import dev.bowerbird.alerts.Alert;
import dev.bowerbird.alerts.Alerts;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.lease.FencedCollection;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.harness.scoreboard.ChannelStatus;
import dev.bowerbird.item.Item;
import dev.bowerbird.publishing.ClosureListener;
import dev.bowerbird.publishing.youtube.YouTubeException;
import dev.bowerbird.review.Submission;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

/** A dead channel's silence is not a low score: it halts the whole loop, and only a person resumes it. */
@Singleton
public class Closures implements ClosureListener {
    public static final List<Family> HALTED = List.of(Family.CREATION, Family.PUBLISHING, Family.EVOLUTION);

    private static final int LONGEST_NOTE = 300;

    private final KillSwitch killSwitch;
    private final Alerts alerts;
    private final Clock clock;

    Closures(KillSwitch killSwitch, Alerts alerts, Clock clock) {
        this.killSwitch = killSwitch;
        this.alerts = alerts;
        this.clock = clock;
    }

    /** Empty while the channel is open. */
    public Uni<Optional<Closure>> of(String channel) {
        return collection()
                .find(eq("_id", channel))
                .map(ClosureEntity::toClosure)
                .toUni()
                .map(Optional::ofNullable);
    }

    /** Fails with {@link RefusedException} while the channel is closed. */
    public Uni<Void> requireOpen(String channel) {
        return of(channel)
                .invoke(closure -> {
                    if (closure.isPresent()) {
                        throw new RefusedException(closure.get().sentence());
                    }
                })
                .replaceWithVoid();
    }

    /** YouTube tells no program of a strike, so the owner does. The note may be empty. */
    public Uni<Closure> reportStrike(Channel channel, String note) {
        if (note.length() > LONGEST_NOTE) {
            throw new BadInputException(
                    "The note is over %d characters, and nothing was halted. Shorten it.".formatted(LONGEST_NOTE));
        }
        String reason = "You reported a strike on the YouTube channel of \"%s\"%s."
                .formatted(channel.id(), note.isBlank() ? "" : " (" + note.strip() + ")");
        return close(channel, new Closure(ChannelStatus.SUSPENDED, reason, clock.instant()), Submission.OWNER);
    }

    @Override
    public Uni<Void> closed(Channel channel, YouTubeException refusal) {
        ChannelStatus status = refusal.closedForGood() ? ChannelStatus.TERMINATED : ChannelStatus.SUSPENDED;
        String reason = "The YouTube channel of \"%s\" is suspended or closed. %s"
                .formatted(channel.id(), refusal.getMessage());
        return close(channel, new Closure(status, reason, clock.instant()), Item.STUDIO)
                .replaceWithVoid();
    }

    /** Only for a person's resume. A channel that YouTube still refuses is closed again by the next call to it. */
    public Uni<Void> liftAll() {
        return collection().deleteMany(Filters.empty()).replaceWithVoid();
    }

    /** The halt comes first, so that a crash in between leaves the work stopped. */
    private Uni<Closure> close(Channel channel, Closure closure, String by) {
        return killSwitch
                .halt(HALTED, closure.reason(), by)
                .call(() -> collection()
                        .replaceOne(
                                eq("_id", channel.id()),
                                ClosureEntity.of(channel.id(), closure),
                                new ReplaceOptions().upsert(true)))
                .chain(halts -> alerts.raiseForAll(new Alert.Halted(halts)))
                .replaceWith(closure);
    }

    private static ReactiveMongoCollection<ClosureEntity> collection() {
        return FencedCollection.of(ClosureEntity.mongoCollection());
    }
}
