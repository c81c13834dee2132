package dev.bowerbird.harness.refresh;

import dev.bowerbird.core.Channel;
import dev.bowerbird.harness.Closure;
import dev.bowerbird.harness.Closures;
import dev.bowerbird.harness.Fitness;
import dev.bowerbird.harness.LabChannel;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.harness.Shortfall;
import dev.bowerbird.harness.retention.Retention;
import dev.bowerbird.harness.retention.Retentions;
import dev.bowerbird.harness.scoreboard.ChannelStatus;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the owner is shown of a channel's fitness. It calls nobody and changes nothing. */
@Singleton
public class Results {
    /**
     * One video.
     *
     * @param item null for an adopted video, as is its variant
     * @param apv the measure that counts; null when none does, as for {@code vsa}
     * @param unknownBecause null when it has a fitness
     */
    @RegisterForReflection
    public record Result(
            String videoId,
            String title,
            @Nullable LocalDate uploaded,
            @Nullable String item,
            @Nullable String variant,
            boolean edited,
            @Nullable Measure apv,
            @Nullable Measure vsa,
            @Nullable Double fitness,
            @Nullable String unknownBecause) {}

    /**
     * A channel.
     *
     * @param lab whether its results feed selection
     * @param closure null unless it is suspended or terminated
     * @param videos newest first
     */
    @RegisterForReflection
    public record Overview(
            String channel,
            boolean lab,
            ChannelStatus status,
            @Nullable Closure closure,
            RefreshState refresh,
            List<Result> videos) {}

    /** The retention is null unless the API gave a curve. */
    @RegisterForReflection
    public record Reception(Result result, @Nullable Retention retention) {}

    private final Observations observations;
    private final Closures closures;
    private final LabChannel lab;
    private final RefreshStore store;
    private final Retentions retentions;
    private final Clock clock;

    Results(
            Observations observations,
            Closures closures,
            LabChannel lab,
            RefreshStore store,
            Retentions retentions,
            Clock clock) {
        this.observations = observations;
        this.closures = closures;
        this.lab = lab;
        this.store = store;
        this.retentions = retentions;
        this.clock = clock;
    }

    public Uni<Overview> of(Channel channel) {
        String id = channel.id();
        return Uni.combine()
                .all()
                .unis(lab.get(), observations.status(id), closures.of(id), store.state(channel), observations.of(id))
                .with((chosen, status, closure, state, videos) -> new Overview(
                        id,
                        chosen.id().equals(id),
                        status,
                        closure.orElse(null),
                        state,
                        videos.reversed().stream()
                                .map(video -> result(video, channel, state))
                                .toList()));
    }

    /** Of the item's latest video. Empty until a refresh or an import has seen one. */
    public Uni<Optional<Reception>> ofItem(Channel channel, String item) {
        return observations.ofItem(channel.id(), item).chain(videos -> {
            if (videos.isEmpty()) {
                return Uni.createFrom().item(Optional.empty());
            }
            Observation video = videos.getLast();
            return Uni.combine()
                    .all()
                    .unis(store.state(channel), retentions.of(channel.id(), video.videoId()))
                    .with((state, retention) ->
                            Optional.of(new Reception(result(video, channel, state), retention.orElse(null))));
        });
    }

    private Result result(Observation video, Channel channel, RefreshState state) {
        Optional<Origin> origin = Optional.ofNullable(video.origin());
        return new Result(
                video.videoId(),
                video.title(),
                video.uploaded(),
                origin.map(Origin::item).orElse(null),
                origin.map(Origin::variant).orElse(null),
                origin.filter(Origin::edited).isPresent(),
                Fitness.usable(video.measures(), Measure.Kind.APV).orElse(null),
                Fitness.usable(video.measures(), Measure.Kind.VSA).orElse(null),
                video.fitness().map(Fitness::value).orElse(null),
                Shortfall.of(video, channel.today(clock), state.scoring()).orElse(null));
    }
}
