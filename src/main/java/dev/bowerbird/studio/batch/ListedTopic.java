package dev.bowerbird.studio.batch;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.VideoSpec;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.net.URI;
import java.time.LocalDate;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One row of the owner's list of topics.
 *
 * @param date the first day on which it may be made; null for the next free slot
 * @param source a page to write from
 * @param take tells apart the videos that are wanted on one topic and day, counting from 0
 * @param byDirector whether the director listed it
 */
@RegisterForReflection
public record ListedTopic(
        String topic,
        @Nullable Category format,
        VideoSpec spec,
        @Nullable LocalDate date,
        @Nullable URI source,
        int take,
        boolean byDirector) {

    public ListedTopic(
            String topic, @Nullable Category format, VideoSpec spec, @Nullable LocalDate date, @Nullable URI source) {
        this(topic, format, spec, date, source, 0, false);
    }

    /** Equal for rows that ask for the same video. A shape or a length is a detail of it. */
    String key() {
        String words =
                topic.toLowerCase(Locale.ROOT).replaceAll("[\\s?!.]+", " ").strip();
        return "%.16s".formatted(Hashes.of("%s|%s|%s|%s".formatted(words, format, date, source)))
                + (take == 0 ? "" : "/" + take);
    }

    /** With what the row leaves open taken from the command. */
    public ListedTopic over(@Nullable Category usualFormat, VideoSpec usualSpec) {
        return new ListedTopic(
                topic, format == null ? usualFormat : format, spec.over(usualSpec), date, source, take, byDirector);
    }
}
