package dev.bowerbird.ideas;

import dev.bowerbird.signals.text.Keywords;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How the channel's videos on like subjects did. It knows only the words of their titles. */
final class Affinity {
    /** A word is taken to have this many middling videos besides its real ones, so that one hit says little. */
    private static final double DOUBT = 5;

    /** The sum of the ranks above the middle, over a number of videos. */
    private record Tally(double lead, int videos) {
        Tally plus(Tally other) {
            return new Tally(lead + other.lead, videos + other.videos);
        }
    }

    private final Keywords keywords;
    private final Map<String, Tally> byWord = new HashMap<>();

    Affinity(List<PastVideo> videos, String language) {
        keywords = Keywords.in(language);
        for (PastVideo video : videos) {
            if (video.rank() != null) {
                Tally one = new Tally(video.rank() - 0.5, 1);
                keywords.of(video.topic()).forEach(word -> byWord.merge(word, one, Tally::plus));
            }
        }
    }

    /** A factor between 0.5 and 1.5. Null when no ranked title shares a keyword with the topic. */
    @Nullable
    Double of(String topic) {
        if (byWord.isEmpty()) {
            return null;
        }
        List<Tally> known = keywords.of(topic).stream()
                .sorted()
                .map(byWord::get)
                .filter(Objects::nonNull)
                .toList();
        if (known.isEmpty()) {
            return null;
        }
        double lead = known.stream()
                .mapToDouble(word -> word.lead() / (word.videos() + DOUBT))
                .sum();
        return 1 + lead / known.size();
    }
}
