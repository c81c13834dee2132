package dev.bowerbird.item.scores;

import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

/**
 * Two drafts, by their numbers, compared in both orders.
 *
 * @param winner null unless both orders named the same draft
 * @param picks null when an order went unjudged, and in bouts that were stored without them
 */
@RegisterForReflection
public record Bout(
        int first,
        int second,
        @Nullable Integer winner,
        String note,
        @Nullable Picks picks) {
    public Bout(int first, int second, @Nullable Integer winner, String note) {
        this(first, second, winner, note, null);
    }
}
