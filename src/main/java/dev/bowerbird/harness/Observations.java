package dev.bowerbird.harness;

import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import dev.bowerbird.harness.scoreboard.ChannelStatus;
import dev.bowerbird.harness.scoreboard.Row;
import dev.bowerbird.harness.scoreboard.Scoreboard;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The harness's private observations. Every write goes on to the scoreboard. */
@Singleton
public class Observations {
    private final Closures closures;
    private final Projection projection;
    private final EventLog events;

    public Observations(Closures closures, Scoreboard scoreboard, LabChannel lab, EventLog events, Clock clock) {
        this.events = events;
        this.closures = closures;
        this.projection = new Projection(scoreboard, closures, lab, clock);
    }

    /** All of a channel's, adopted ones too, oldest first. */
    public Uni<List<Observation>> of(String channel) {
        return ObservationStore.of(channel);
    }

    /** Those that the studio made, oldest first. */
    public Uni<List<Observation>> credited(String channel) {
        return ObservationStore.credited(channel);
    }

    public Uni<List<Observation>> ofItem(String channel, String item) {
        return ObservationStore.ofItem(channel, item);
    }

    public Uni<ChannelStatus> status(String channel) {
        return projection.status(channel);
    }

    /**
     * Applies the change to what is stored, or to a blank one, and again if someone else wrote first. Safe to repeat.
     * Fails with {@link RefusedException} while the channel is suspended or terminated.
     */
    public Uni<Observation> change(String channel, String videoId, UnaryOperator<Observation> change) {
        return closures.requireOpen(channel)
                .chain(() -> ObservationStore.write(
                        channel,
                        videoId,
                        stored ->
                                Optional.of(change.apply(stored.orElseGet(() -> Observation.blank(channel, videoId))))))
                .invoke(this::announce)
                .call(write -> projection.follow(channel, videoId, write))
                .map(write -> Objects.requireNonNull(write.after()));
    }

    /** Keeps only what is left of a stored one, and deletes it if nothing is. A closed channel allows this too. */
    public Uni<Void> erase(String channel, String videoId, Function<Observation, Optional<Observation>> remainder) {
        return ObservationStore.write(channel, videoId, stored -> stored.flatMap(remainder))
                .chain(write -> projection.follow(channel, videoId, write));
    }

    /** Adds the rows that have come of age, and mends what a crash or a change of lab channel left. Gives them all. */
    public Uni<List<Row>> rebuildScoreboard() {
        return projection.rebuild();
    }

    /** Without the figures, which must be erased when the platform's consent ends. A backlist's videos are not told of. */
    private void announce(ObservationStore.Write write) {
        Observation now = Objects.requireNonNull(write.after());
        Origin origin = now.origin();
        Observation before = write.before();
        if (origin != null
                && !now.measures().isEmpty()
                && (before == null
                        || before.origin() == null
                        || !figures(before).equals(figures(now)))) {
            events.post(Happening.of(
                            "result.recorded",
                            Importance.NOTABLE,
                            "There are new results for %s.".formatted(origin.item()))
                    .about(origin.item())
                    .in(now.channel()));
        }
    }

    private static List<Double> figures(Observation video) {
        return video.measures().stream().map(Measure::value).toList();
    }
}
