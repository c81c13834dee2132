package dev.bowerbird.harness.credit;

import dev.bowerbird.genome.Variant;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Video;
import dev.bowerbird.publishing.Publication;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The rule of which videos count for a variant. A video does while it is published, and keeps a result that it has
 * earned when it comes down, unless it was retracted or linked by mistake. A dub never does, as its audience is another.
 *
 * @param publications by video
 * @param placed the items whose video's id is known
 * @param items by id; those of the videos that are asked about
 */
public record Attribution(
        Map<String, Publication> publications,
        Set<String> placed,
        Map<String, Item> items,
        List<Variant> variants,
        ZoneId zone) {

    /** With the origin that it should have. One that loses its origin keeps only what an export told. */
    public Observation of(Observation video) {
        Origin known = video.origin();
        Publication publication = publications.get(video.videoId());
        boolean measured = !video.measures().isEmpty();
        if (publication == null) {
            // A disconnect deletes the ids of publications, which does not change who made a video.
            boolean stands = known != null && measured && !placed.contains(known.item()) && !isRetracted(known.item());
            return stands ? video : released(video);
        }
        Item item = items.get(publication.item());
        boolean seen = measured || publication.state() == Publication.State.PUBLISHED;
        if (item == null || item.dub().isPresent() || !seen || isRetracted(item.id())) {
            return released(video);
        }
        if (known != null && known.item().equals(item.id())) {
            return video;
        }
        return publication.revision() == item.revision() ? credited(video, item, publication) : released(video);
    }

    private Observation credited(Observation video, Item item, Publication publication) {
        Video rendered = item.video();
        Instant posted = publication.postAt();
        LocalDate day =
                video.uploaded() == null && posted != null ? LocalDate.ofInstant(posted, zone) : video.uploaded();
        return video.described(item.draft().title(), null, rendered == null ? null : rendered.seconds())
                .dated(day, zone)
                .madeBy(Origin.of(item, variants));
    }

    private static Observation released(Observation video) {
        return video.origin() == null ? video : video.madeBy(null).without(Measure.Source.API);
    }

    private boolean isRetracted(String id) {
        Item item = items.get(id);
        return item != null && item.decision(Decision.Kind.RETRACT).isPresent();
    }
}
