package dev.bowerbird.harness.credit;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Workers;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.genome.VariantsFolder;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.publishing.Aired;
import dev.bowerbird.publishing.LinkListener;
import dev.bowerbird.publishing.Publication;
import dev.bowerbird.publishing.Publications;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Applies the {@link Attribution} for a refresh, an import or a link. */
@Singleton
public class Crediting implements LinkListener {
    private static final LocalDate FAR_AHEAD = LocalDate.of(9999, 1, 1);

    private final Observations observations;
    private final Publications publications;
    private final ItemStore items;
    private final StudioFolder studio;

    public Crediting(Observations observations, Publications publications, ItemStore items, StudioFolder studio) {
        this.observations = observations;
        this.publications = publications;
        this.items = items;
        this.studio = studio;
    }

    /** Credits the videos that are out, and looks again at the credited ones that are not. */
    public Uni<Void> follow(Channel channel, List<Aired> aired) {
        return observations
                .credited(channel.id())
                .chain(credited -> settle(channel, inDoubt(channel, credited, aired)));
    }

    @Override
    public Uni<Void> linked(Channel channel, Publication publication) {
        return observations
                .of(channel.id())
                .map(all -> all.stream()
                        .filter(video -> video.videoId().equals(publication.videoId())
                                || itemOf(video).anyMatch(publication.item()::equals))
                        .toList())
                .chain(touched -> settle(channel, touched))
                // A closed channel takes no result. The link stands, and the next refresh or import gives the credit.
                .onFailure(RefusedException.class)
                .recoverWithNull();
    }

    /** It can answer for these videos. */
    public Uni<Attribution> attribution(Channel channel, List<Observation> videos) {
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

    /** Those that are credited and not out, and a blank for each that is out and not credited to its item. */
    private static List<Observation> inDoubt(Channel channel, List<Observation> credited, List<Aired> aired) {
        Map<String, String> unmatched = new HashMap<>();
        aired.forEach(video -> unmatched.put(video.videoId(), video.item().id()));
        List<Observation> doubtful = new ArrayList<>();
        for (Observation video : credited) {
            String item = unmatched.remove(video.videoId());
            if (itemOf(video).noneMatch(maker -> maker.equals(item))) {
                doubtful.add(video);
            }
        }
        unmatched.keySet().forEach(id -> doubtful.add(Observation.blank(channel.id(), id)));
        return doubtful;
    }

    private Uni<Void> settle(Channel channel, List<Observation> videos) {
        return videos.isEmpty()
                ? Uni.createFrom().voidItem()
                : attribution(channel, videos)
                        .chain(rule -> Joins.inTurn(videos, video -> settle(video, rule)))
                        .replaceWithVoid();
    }

    private Uni<Void> settle(Observation video, Attribution rule) {
        if (rule.of(video).origin() != null) {
            return observations
                    .change(video.channel(), video.videoId(), rule::of)
                    .replaceWithVoid();
        }
        return observations.erase(
                video.channel(),
                video.videoId(),
                stored -> Optional.of(rule.of(stored))
                        .filter(rest -> rest.equals(stored) || !rest.measures().isEmpty()));
    }

    private Uni<Map<String, Item>> itemsNamed(List<String> ids) {
        return Joins.inTurn(ids, items::find)
                .map(found ->
                        found.stream().flatMap(Optional::stream).collect(Collectors.toMap(Item::id, item -> item)));
    }

    private List<Variant> variants() throws IOException {
        VariantsFolder folder = new VariantsFolder(studio.variants());
        folder.seed();
        return folder.read().variants();
    }

    private static Stream<String> itemOf(Observation video) {
        return Stream.ofNullable(video.origin()).map(Origin::item);
    }
}
