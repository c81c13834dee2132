package dev.bowerbird.harness.imports;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Workers;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.genome.VariantsFolder;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.publishing.LinkListener;
import dev.bowerbird.publishing.Publication;
import dev.bowerbird.publishing.Publications;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Credits videos to the items that they were made from, and moves the credit when a link changes. */
@Singleton
class Attributions implements LinkListener {
    private static final LocalDate FAR_AHEAD = LocalDate.of(9999, 1, 1);

    private final Observations observations;
    private final Publications publications;
    private final ItemStore items;
    private final StudioFolder studio;

    Attributions(Observations observations, Publications publications, ItemStore items, StudioFolder studio) {
        this.observations = observations;
        this.publications = publications;
        this.items = items;
        this.studio = studio;
    }

    @Override
    public Uni<Void> linked(Channel channel, Publication publication) {
        return observations
                .of(channel.id())
                .map(all -> all.stream()
                        .filter(video -> video.videoId().equals(publication.videoId())
                                || itemOf(video).anyMatch(publication.item()::equals))
                        .toList())
                .call(touched -> touched.isEmpty()
                        ? Uni.createFrom().voidItem()
                        : attribution(channel, touched)
                                .chain(made -> Joins.inTurn(touched, video -> settle(video, made))))
                .replaceWithVoid()
                // A closed channel takes no result. The link stands, and the next import gives the credit.
                .onFailure(RefusedException.class)
                .recoverWithNull();
    }

    /** A video that was linked by mistake keeps only what an export told. */
    private Uni<Void> settle(Observation video, Attribution made) {
        return made.of(video).origin() != null
                ? observations
                        .change(video.channel(), video.videoId(), made::of)
                        .replaceWithVoid()
                : observations.erase(
                        video.channel(),
                        video.videoId(),
                        stored -> Optional.of(stored.madeBy(null).without(Measure.Source.API))
                                .filter(rest -> !rest.measures().isEmpty()));
    }

    /** It can answer for these videos. */
    Uni<Attribution> attribution(Channel channel, List<Observation> videos) {
        return publications.between(channel, LocalDate.EPOCH, FAR_AHEAD).chain(all -> {
            Map<String, Publication> byVideo = new HashMap<>();
            for (Publication publication : all) {
                if (publication.videoId() != null) {
                    byVideo.put(publication.videoId(), publication);
                }
            }
            Set<String> placed =
                    byVideo.values().stream().map(Publication::item).collect(Collectors.toSet());
            List<String> concerned = videos.stream()
                    .flatMap(video -> Stream.concat(
                            itemOf(video),
                            Stream.ofNullable(byVideo.get(video.videoId())).map(Publication::item)))
                    .distinct()
                    .toList();
            return itemsNamed(concerned)
                    .chain(found -> Workers.blocking(
                            () -> new Attribution(byVideo, placed, found, variants(), channel.zone())));
        });
    }

    private Uni<Map<String, Item>> itemsNamed(List<String> ids) {
        return Joins.inTurn(ids, items::find)
                .map(found ->
                        found.stream().flatMap(Optional::stream).collect(Collectors.toMap(Item::id, item -> item)));
    }

    private List<Variant> variants() throws IOException {
        return Files.isDirectory(studio.variants())
                ? new VariantsFolder(studio.variants()).read().variants()
                : List.of();
    }

    private static Stream<String> itemOf(Observation video) {
        return Stream.ofNullable(video.origin()).map(Origin::item);
    }
}
