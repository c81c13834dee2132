package dev.bowerbird.publishing;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.item.Item;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A video that went up in a time that a restore has undone, and that no item has yet. It holds no id and no title,
 * which a platform's terms may not let the studio keep.
 *
 * @param marker null when the owner uploaded it
 * @param title a hash
 */
@RegisterForReflection
record Stray(@Nullable String marker, String title, boolean letOut, Instant at) {
    /** Shorter than a lunar month, after which a title may well come again. */
    private static final Duration TITLE_COUNTS_FOR = Duration.ofDays(28);

    static Stray of(Lookout.Seen video) {
        Marker marker = video.marker();
        return new Stray(marker == null ? null : marker.tag(), hashOf(video.title()), video.letOut(), video.at());
    }

    /** Whether it is the item's own video. */
    boolean isOf(Item item) {
        return marker != null && new Marker(marker).shows(item);
    }

    /** Whether viewers could take the item's video for a repeat of this one. */
    boolean clashesWith(Item item, Instant now) {
        boolean sameSlot = marker != null && new Marker(marker).isInSlotOf(item);
        boolean sameTitle =
                titleCounts(now) && title.equals(hashOf(Listing.of(item).title()));
        return letOut && !isOf(item) && (sameSlot || sameTitle);
    }

    boolean matters(Instant now) {
        return marker != null || titleCounts(now);
    }

    boolean isSameVideoAs(Stray other) {
        return Objects.equals(marker, other.marker) && title.equals(other.title);
    }

    private boolean titleCounts(Instant now) {
        return now.isBefore(at.plus(TITLE_COUNTS_FOR));
    }

    private static String hashOf(String title) {
        return Hashes.of(title.strip().toLowerCase(Locale.ROOT));
    }
}
