package dev.bowerbird.web.desk;

import dev.bowerbird.item.Aspect;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Video;
import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.web.api.MediaLinks;
import dev.bowerbird.web.page.Notice.Tone;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An item as a list shows it.
 *
 * @param score out of 100; null while no draft is judged
 * @param doubts marks a video in review that has unsupported claims
 */
public record Card(
        String id,
        String title,
        LocalDate date,
        Category category,
        Label badge,
        @Nullable MediaLinks media,
        @Nullable String length,
        @Nullable Long score,
        List<String> reasons,
        @Nullable Label doubts,
        @Nullable Provenance provenance,
        Aspect aspect) {

    static Card of(Item item) {
        Optional<Attempt.Entry> best = item.work().best();
        Video video = item.video();
        return new Card(
                item.id(),
                item.written()
                        ? item.draft().title()
                        : best.map(entry -> entry.draft().title())
                                .orElse(item.idea().topic()),
                item.slot().date(),
                item.idea().category(),
                Label.of(item),
                MediaLinks.of(item),
                video == null ? null : length((long) video.seconds()),
                best.map(Attempt.Entry::scorecard)
                        .map(card -> Wording.outOf100(card.mean()))
                        .orElse(null),
                item.reasons(),
                doubts(item),
                item.written() ? item.provenance() : null,
                item.written() ? Aspect.of(item.storyboard()) : Aspect.UPRIGHT);
    }

    public String path() {
        return "/items/" + id;
    }

    private static @Nullable Label doubts(Item item) {
        int count = item.doubts().size();
        String standing = item.doubts().stream().allMatch(Claim::unchecked) ? "unchecked" : "unsupported";
        return count == 0 || item.disposition() != Disposition.IN_REVIEW
                ? null
                : new Label("%d %s %s".formatted(count, standing, count == 1 ? "claim" : "claims"), Tone.WARN);
    }

    private static String length(long seconds) {
        return "%d:%02d".formatted(seconds / 60, seconds % 60);
    }
}
