package dev.bowerbird.review;

import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Spend;
import dev.bowerbird.item.claims.Grounding;
import dev.bowerbird.item.scores.Scorecard;
import dev.bowerbird.release.OutFolder;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An item as commands and the API list it. The three files are paths, or null while there is no video.
 *
 * @param title null while there is no draft
 * @param attempts at its latest script
 * @param score the panel's mean for the winning draft or, if none won, for the best; null while none is judged
 * @param grounding how that draft was held against its sources; null if it was not
 */
@RegisterForReflection
public record ItemSummary(
        String id,
        LocalDate date,
        String topic,
        @Nullable String title,
        Category category,
        Angle angle,
        String variant,
        Disposition disposition,
        int revision,
        @Nullable String video,
        @Nullable String captions,
        @Nullable String storyboard,
        @Nullable Double seconds,
        int attempts,
        @Nullable Double score,
        @Nullable Double confidence,
        @Nullable Grounding grounding,
        Spend spent,
        List<String> reasons,
        List<String> notes) {

    public static ItemSummary of(Item item, OutFolder out) {
        Optional<OutFolder.Places> places = out.places(item);
        Optional<Attempt.Entry> best = item.work().best();
        Optional<Scorecard> card = best.map(Attempt.Entry::scorecard);
        return new ItemSummary(
                item.id(),
                item.slot().date(),
                item.idea().topic(),
                item.written()
                        ? item.draft().title()
                        : best.map(entry -> entry.draft().title()).orElse(null),
                item.idea().category(),
                item.idea().angle(),
                item.written() ? item.provenance().variant() : item.commission().variant(),
                item.disposition(),
                item.revision(),
                places.map(files -> files.video().toString()).orElse(null),
                places.map(files -> files.captions().toString()).orElse(null),
                places.map(files -> files.storyboard().toString()).orElse(null),
                item.video() == null ? null : item.video().seconds(),
                item.work().attempts().isEmpty()
                        ? 0
                        : item.work()
                                .attemptsAt(item.work().attempts().getLast().revision())
                                .size(),
                card.map(Scorecard::mean).orElse(null),
                card.map(Scorecard::confidence).orElse(null),
                item.grounding().orElse(null),
                item.work().spend(),
                item.reasons(),
                item.notes());
    }
}
