package dev.bowerbird.judging.calibration;

import dev.bowerbird.item.Category;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.scores.Scorecard;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;

/**
 * A revision that the owner rated. It keeps its own copy of the script and the opinions, whatever becomes of the item.
 *
 * @param released when the revision reached the review queue, just after it was judged
 */
@RegisterForReflection
public record GoldItem(
        String item,
        String channel,
        Category category,
        int revision,
        Instant released,
        Draft draft,
        Scorecard scorecard,
        Rating rating,
        Instant rated) {

    static GoldItem of(String channel, Revision revision, Rating rating, Instant now) {
        return new GoldItem(
                revision.item(),
                channel,
                revision.category(),
                revision.number(),
                revision.released(),
                revision.draft(),
                revision.scorecard(),
                rating,
                now);
    }

    GoldItem ratedAgain(Rating again, Instant now) {
        return new GoldItem(item, channel, category, revision, released, draft, scorecard, again, now);
    }
}
