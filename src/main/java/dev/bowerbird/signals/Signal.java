package dev.bowerbird.signals;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.item.Category;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.sky.SkyEvent;
import java.net.URI;
import java.time.Instant;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** A reason to cover a topic now. */
public sealed interface Signal {
    Comparator<Signal> STRONGEST_FIRST =
            Comparator.comparingDouble(Signal::strength).reversed().thenComparing(Signal::topic);

    /** Where it really comes from: "sky", "library", "feed" and so on. */
    String source();

    String topic();

    /** From 0 to 1. */
    double strength();

    /** An event in the sky; it is {@code due} once its ideal lead time has come. */
    record Sky(SkyEvent event, String topic, double strength, boolean due) implements Signal {
        @Override
        public String source() {
            return "sky";
        }
    }

    /**
     * A subject that something outside the library points to. It needs a source before it can be written.
     *
     * @param origin the feed, calendar, file or site that gave it, without any secret that its address holds
     * @param key the same on every day that it is sensed, so that it is covered once
     * @param subject the few words to look up when there is no link, such as a holiday's name without its date
     * @param summary plain text, or empty
     * @param link a page about it; untrusted
     * @param expires when a dated subject is over
     */
    record Lead(
            Kind kind,
            String origin,
            String key,
            String topic,
            String subject,
            String summary,
            double strength,
            @Nullable URI link,
            @Nullable Instant expires)
            implements Signal {

        public enum Kind implements Labelled {
            CALENDAR,
            FEED,
            ON_THIS_DAY,
            PAGE_VIEWS,
            CATALOG_GAP,
            ENGAGEMENT_DECAY
        }

        @Override
        public String source() {
            return kind.label();
        }
    }

    /**
     * A video that a format could make.
     *
     * @param file the library document that it would be written from, or else the format's own name for its source
     */
    record Offer(Category category, String file, Prospect prospect) implements Signal {
        @Override
        public String source() {
            return category.label();
        }

        @Override
        public String topic() {
            return prospect.topic();
        }

        @Override
        public double strength() {
            return prospect.strength();
        }
    }

    /** Passages of a library document that no video has covered yet. */
    record Uncovered(String file, Prospect prospect) implements Signal {
        @Override
        public String source() {
            return "library";
        }

        @Override
        public String topic() {
            return prospect.topic();
        }

        @Override
        public double strength() {
            return prospect.strength();
        }
    }
}
