package dev.bowerbird.judging;

import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Draft;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the judges know besides the drafts.
 *
 * @param language a BCP 47 tag
 * @param steering the owner's point of view, or empty
 * @param sources the text of each passage that a draft may cite, by its id; none where the studio computed the facts
 * @param recent the scripts of the channel's last 30 videos, oldest first
 * @param seconds the length that the owner asked for, if any
 */
public record Case(
        String topic,
        Category category,
        Angle angle,
        String language,
        String niche,
        String steering,
        Map<String, String> sources,
        List<Draft> recent,
        @Nullable Integer seconds) {

    public Case {
        sources = Map.copyOf(sources);
        recent = List.copyOf(recent);
    }

    public Case(
            String topic,
            Category category,
            Angle angle,
            String language,
            String niche,
            String steering,
            Map<String, String> sources,
            List<Draft> recent) {
        this(topic, category, angle, language, niche, steering, sources, recent, null);
    }
}
