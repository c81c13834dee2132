package dev.bowerbird.harness.refresh;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Joins;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.publishing.Aired;
import dev.bowerbird.publishing.youtube.Hosted;
import dev.bowerbird.publishing.youtube.Sighting;
import dev.bowerbird.publishing.youtube.Videos;
import io.smallrye.mutiny.Uni;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps the observations in step with the videos that are on the channel, which is the check that the terms ask for. */
record Adoption(Observations observations, RefreshStore store, Erasure erasure, Clock clock) {
    private static final int MOST_ADOPTED = 500;

    /** The newest, and all that are known. It writes nothing, and fails if a video shows that the channel is closed. */
    Uni<List<Hosted>> look(Channel channel, Videos videos, List<Aired> aired) {
        return store.apiData(channel)
                .map(data -> Stream.concat(
                                aired.stream().map(Aired::videoId), data.orElse(ApiData.NONE).videos().stream())
                        .toList())
                .chain(known -> videos.newestAnd(MOST_ADOPTED, known))
                .invoke(hosted -> hosted.stream()
                        .map(Hosted::sighting)
                        .filter(Sighting::accountClosed)
                        .findFirst()
                        .ifPresent(rejected -> {
                            throw rejected.closure();
                        }));
    }

    /**
     * Forgets the videos that are gone, and adopts the public ones that are new. Gives how many those are.
     *
     * @param offAir the studio's own that should not be out, and are no stranger's to adopt
     */
    Uni<Integer> follow(Channel channel, List<Hosted> hosted, Set<String> offAir) {
        return store.apiData(channel).map(found -> found.orElse(ApiData.NONE)).chain(before -> {
            Set<String> existing = hosted.stream()
                    .filter(video -> before.videos().contains(video.id())
                            ? video.sighting().fault() == null
                            : video.publicSince().isPresent() && !offAir.contains(video.id()))
                    .map(Hosted::id)
                    .collect(Collectors.toSet());
            List<String> gone = before.videos().stream()
                    .filter(id -> !existing.contains(id))
                    .toList();
            return erasure.videos(channel, gone, before)
                    .chain(() -> observations.of(channel.id()))
                    .chain(known -> adopt(channel, without(offAir, hosted), existing, known));
        });
    }

    static List<Hosted> without(Set<String> ids, List<Hosted> hosted) {
        return hosted.stream().filter(video -> !ids.contains(video.id())).toList();
    }

    /** The account is written first, so that nothing is ever stored that a deletion would miss. */
    private Uni<Integer> adopt(Channel channel, List<Hosted> hosted, Set<String> existing, List<Observation> known) {
        Map<String, Observation> byId = known.stream().collect(Collectors.toMap(Observation::videoId, video -> video));
        List<Hosted> kept =
                hosted.stream().filter(video -> existing.contains(video.id())).toList();
        Set<String> fresh = kept.stream()
                .map(Hosted::id)
                .filter(id -> !byId.containsKey(id))
                .collect(Collectors.toSet());
        return store.changeApiData(channel, data -> data.confirmed(clock.instant(), existing, fresh))
                .chain(data -> Joins.inTurn(kept, video -> {
                    boolean adopted = data.adopted().contains(video.id());
                    Observation stored = byId.get(video.id());
                    return stored != null
                                    && described(stored, video, adopted, channel)
                                            .equals(stored)
                            ? Uni.createFrom().item(stored)
                            : observations.change(
                                    channel.id(), video.id(), now -> described(now, video, adopted, channel));
                }))
                .replaceWith(fresh.size());
    }

    /** The studio's own videos take only their true date, and imported ones nothing. */
    private static Observation described(Observation known, Hosted video, boolean adopted, Channel channel) {
        LocalDate day = video.publicSince()
                .map(since -> LocalDate.ofInstant(since, channel.zone()))
                .orElse(null);
        if (known.origin() != null) {
            return known.dated(day, channel.zone());
        }
        return adopted ? known.described(video.title(), null, video.seconds()).dated(day, channel.zone()) : known;
    }
}
