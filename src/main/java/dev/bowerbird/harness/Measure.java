package dev.bowerbird.harness;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/**
 * One figure of a video, with where it came from.
 *
 * @param value 1.0 is 100%
 * @param views the plays that it rests on, which for APV are the engaged ones where known; null when the source has no count
 * @param ageDays how many days of the video's life it covers; null when the source gives no date
 */
@RegisterForReflection
public record Measure(
        Kind kind,
        Source source,
        double value,
        @Nullable Long views,
        @Nullable Integer ageDays,
        Instant readAt) {

    @RegisterForReflection
    public enum Kind implements Labelled {
        /** Average percentage viewed. Shorts loop, so it may pass 1. */
        APV,
        /** The share who viewed and did not swipe away. */
        VSA
    }

    /** In order of preference: the API's figures cover the same three days of every video. */
    @RegisterForReflection
    public enum Source implements Labelled {
        API,
        EXPORT
    }

    public Measure {
        if (!Double.isFinite(value) || value < 0) {
            throw new IllegalArgumentException("%s cannot be %s".formatted(kind, value));
        }
    }

    Measure agedFrom(LocalDate uploaded, ZoneId zone) {
        long days = ChronoUnit.DAYS.between(uploaded, LocalDate.ofInstant(readAt, zone));
        return new Measure(kind, source, value, views, Math.clamp(days, 0, Integer.MAX_VALUE), readAt);
    }
}
