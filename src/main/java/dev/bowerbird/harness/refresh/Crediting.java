package dev.bowerbird.harness.refresh;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Workers;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.genome.VariantsFolder;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.harness.retention.Retentions;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Video;
import dev.bowerbird.publishing.Aired;
import io.smallrye.mutiny.Uni;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Ties each video that is out to the genome that made it. */
record Crediting(Observations observations, Retentions retentions, ItemStore items, StudioFolder studio) {

    Uni<Void> credit(Channel channel, List<Aired> aired) {
        return observations
                .credited(channel.id())
                .call(credited -> Joins.inTurn(strays(credited, aired), stray -> reconsider(stray, aired)))
                .chain(credited -> creditAll(channel, uncredited(credited, aired)))
                .chain(() -> observations.credited(channel.id()))
                .chain(credited -> retentions.keepOnly(
                        channel.id(),
                        credited.stream().map(Observation::videoId).toList()));
    }

    private Uni<?> creditAll(Channel channel, List<Aired> videos) {
        return videos.isEmpty()
                ? Uni.createFrom().voidItem()
                : Workers.blocking(this::variants)
                        .chain(variants -> Joins.inTurn(videos, video -> credit(channel, video, variants)));
    }

    private List<Variant> variants() throws IOException {
        VariantsFolder folder = new VariantsFolder(studio.variants());
        folder.seed();
        return folder.read().variants();
    }

    private Uni<Observation> credit(Channel channel, Aired aired, List<Variant> variants) {
        Item item = aired.item();
        Video video = item.video();
        LocalDate day = LocalDate.ofInstant(aired.since(), channel.zone());
        return observations.change(
                channel.id(),
                aired.videoId(),
                known -> known.described(
                                item.draft().title(),
                                known.uploaded() == null ? day : null,
                                video == null ? null : video.seconds())
                        .madeBy(Origin.of(item, variants)));
    }

    /** A result that was earned stays when its video comes down, unless it was retracted or linked by mistake. */
    private Uni<Void> reconsider(Observation stray, List<Aired> aired) {
        boolean relinked = aired.stream()
                .anyMatch(video -> video.byHand()
                        && video.item().revision() == 1
                        && video.item().id().equals(itemOf(stray)));
        return items.find(itemOf(stray))
                .map(item -> item.flatMap(found -> found.decision(Decision.Kind.RETRACT))
                        .isPresent())
                .chain(retracted -> retracted || relinked || stray.measures().isEmpty()
                        ? observations.erase(stray.channel(), stray.videoId(), Crediting::released)
                        : Uni.createFrom().voidItem());
    }

    private static Optional<Observation> released(Observation video) {
        return Optional.of(video.madeBy(null).without(Measure.Source.API))
                .filter(rest -> !rest.measures().isEmpty());
    }

    private static List<Observation> strays(List<Observation> credited, List<Aired> aired) {
        Set<String> out = aired.stream().map(Aired::videoId).collect(Collectors.toSet());
        return credited.stream().filter(video -> !out.contains(video.videoId())).toList();
    }

    private static List<Aired> uncredited(List<Observation> credited, List<Aired> aired) {
        Map<String, String> itemByVideo =
                credited.stream().collect(Collectors.toMap(Observation::videoId, Crediting::itemOf));
        return aired.stream()
                .filter(video -> !video.item().id().equals(itemByVideo.get(video.videoId())))
                .toList();
    }

    private static String itemOf(Observation credited) {
        return Objects.requireNonNull(credited.origin()).item();
    }
}
