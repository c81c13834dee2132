package dev.bowerbird.publishing.youtube;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A video on YouTube, with what a viewer would see of it.
 *
 * @param seconds null when YouTube gives no length
 */
public record Hosted(
        Sighting sighting, String title, @Nullable Double seconds) {

    static Hosted of(JsonNode video) {
        return new Hosted(
                Sighting.of(video),
                video.at("/snippet/title").asText(),
                secondsOf(video.at("/contentDetails/duration").asText()));
    }

    public String id() {
        return sighting.id();
    }

    /** Empty unless anyone can find it now. */
    public Optional<Instant> publicSince() {
        return Optional.ofNullable(sighting.publishedAt())
                .filter(_ -> sighting.fault() == null
                        && sighting.status().privacyStatus().equals("public"));
    }

    private static @Nullable Double secondsOf(String duration) {
        try {
            Duration length = Duration.parse(duration);
            return length.isPositive() ? (double) length.toSeconds() : null;
        } catch (DateTimeParseException unknown) {
            return null;
        }
    }
}
