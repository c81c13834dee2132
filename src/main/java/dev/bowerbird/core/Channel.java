package dev.bowerbird.core;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * One audience and its settings.
 *
 * @param niche what the channel is about, or empty
 * @param language a BCP 47 tag
 */
public record Channel(
        String id, ZoneId zone, @Nullable Place place, Pace pace, boolean sky, String niche, String language) {

    public Channel {
        if (!id.matches("[a-z0-9][a-z0-9_-]{0,39}")) {
            throw new BadInputException(
                    "The channel id \"%s\" will not do. Use up to 40 lower-case letters, digits and hyphens."
                            .formatted(id));
        }
    }

    public boolean inEnglish() {
        return LanguageTags.isEnglish(language);
    }

    /** The moment that a run for this date speaks from: midday, or now if today's midday has passed. */
    public Instant momentOf(LocalDate date, Clock clock) {
        Instant midday = date.atTime(LocalTime.NOON).atZone(zone).toInstant();
        return date.equals(today(clock)) && clock.instant().isAfter(midday) ? clock.instant() : midday;
    }

    public LocalDate today(Clock clock) {
        return LocalDate.ofInstant(clock.instant(), zone);
    }
}
