package dev.bowerbird.harness.imports;

import dev.bowerbird.genome.Variant;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Item;
import dev.bowerbird.publishing.Publication;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which of a channel's videos the studio made.
 *
 * @param publications by video
 * @param placed the items whose video's id is known
 * @param items by id; those of the videos that are asked about
 */
record Attribution(
        Map<String, Publication> publications,
        Set<String> placed,
        Map<String, Item> items,
        List<Variant> variants,
        ZoneId zone) {

    /** With the origin that it should have, or none. */
    Observation of(Observation video) {
        Observation attributed = video.madeBy(origin(video));
        Publication publication = publications.get(video.videoId());
        Instant posted = publication == null ? null : publication.postAt();
        return attributed.origin() != null && video.uploaded() == null && posted != null
                ? dated(attributed, LocalDate.ofInstant(posted, zone))
                : attributed;
    }

    private @Nullable Origin origin(Observation video) {
        Origin known = video.origin();
        Publication publication = publications.get(video.videoId());
        if (publication == null) {
            // A disconnect deletes the ids of publications, which does not change who made a video.
            return known == null || placed.contains(known.item()) || isRetracted(known.item()) ? null : known;
        }
        Item item = items.get(publication.item());
        if (item == null || isRetracted(item.id())) {
            return null;
        }
        if (known != null && known.item().equals(item.id())) {
            return known;
        }
        return publication.revision() == item.revision() ? Origin.of(item, variants) : null;
    }

    private boolean isRetracted(String id) {
        Item item = items.get(id);
        return item != null && item.decision(Decision.Kind.RETRACT).isPresent();
    }

    /** Figures of unknown age must not slip the leash by being credited. */
    private Observation dated(Observation video, LocalDate posted) {
        Observation dated = video.described("", posted, null);
        for (Measure old : video.measures()) {
            if (old.ageDays() == null) {
                int age = Math.max(0, Intake.age(posted, LocalDate.ofInstant(old.readAt(), zone)));
                dated = dated.with(new Measure(old.kind(), old.source(), old.value(), old.views(), age, old.readAt()));
            }
        }
        return dated;
    }
}
