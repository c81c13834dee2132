package dev.bowerbird.harness.refresh;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Joins;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.harness.retention.Retentions;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Deletes what came from the API, with the rows and curves that were made of it. Each call is safe to repeat. */
record Erasure(Observations observations, Retentions retentions, RefreshStore store) {

    /** The account goes last, so that a crash leaves the rest to be found again. */
    Uni<Void> all(Channel channel) {
        return store.apiData(channel)
                .chain(data -> each(channel, video -> remainder(video, data.orElse(ApiData.NONE))))
                .chain(() -> store.deleteApiData(channel));
    }

    /** The figures, but not the titles. */
    Uni<Void> scores(Channel channel) {
        return store.apiData(channel)
                .chain(data -> data.isEmpty()
                        ? Uni.createFrom().voidItem()
                        : store.changeApiData(channel, ApiData::unscored)
                                .chain(() -> each(channel, video -> Optional.of(video.without(Measure.Source.API)))));
    }

    Uni<Void> videos(Channel channel, List<String> ids, ApiData data) {
        return Joins.inTurn(
                        ids,
                        id -> retentions
                                .delete(channel.id(), id)
                                .chain(() -> observations.erase(channel.id(), id, video -> remainder(video, data))))
                .replaceWithVoid();
    }

    private Uni<Void> each(Channel channel, Function<Observation, Optional<Observation>> remainder) {
        return retentions
                .keepOnly(channel.id(), List.of())
                .chain(() -> observations.of(channel.id()))
                .map(all -> all.stream()
                        .filter(video -> !remainder.apply(video).equals(Optional.of(video)))
                        .toList())
                .chain(touched ->
                        Joins.inTurn(touched, video -> observations.erase(channel.id(), video.videoId(), remainder)))
                .chain(observations::rebuildScoreboard)
                .replaceWithVoid();
    }

    /** What an export told stays. Without that, even the id of an upload or an adopted video is the API's. */
    private static Optional<Observation> remainder(Observation video, ApiData data) {
        Observation rest = video.without(Measure.Source.API);
        boolean knownByApi =
                video.origin() != null || !rest.equals(video) || data.adopted().contains(video.videoId());
        return rest.measures().isEmpty() && knownByApi ? Optional.empty() : Optional.of(rest);
    }
}
