package dev.bowerbird.studio.driver;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** When a channel's cycles fire, by the clocks of its zone. */
@RegisterForReflection
public record Schedule(
        boolean on, List<LocalTime> times, @Nullable QuietHours quiet, ZoneId zone) {
    /** A gap in the clocks can push a time into the next day, and some zones have skipped a whole day. */
    private static final int DAYS_AROUND = 3;

    public Schedule {
        times = times.stream().distinct().sorted().toList();
    }

    /** A time that the clocks skip comes later by the gap, and one that they repeat counts the first time only. */
    Instant firstAfter(Instant moment) {
        LocalDate day = LocalDate.ofInstant(moment, zone);
        return day.minusDays(DAYS_AROUND)
                .datesUntil(day.plusDays(DAYS_AROUND))
                .flatMap(date -> times.stream()
                        .map(time -> date.atTime(time).atZone(zone).toInstant()))
                .filter(moment::isBefore)
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    boolean quietAt(Instant moment) {
        return quiet != null && quiet.cover(LocalTime.ofInstant(moment, zone));
    }

    /** That moment, or the end of the quiet hours it falls in. Counted in minutes, as the clocks may change meanwhile. */
    public Instant outsideQuietHours(Instant moment) {
        return Stream.iterate(
                        moment, tried -> tried.truncatedTo(ChronoUnit.MINUTES).plus(Duration.ofMinutes(1)))
                .filter(tried -> !quietAt(tried))
                .findFirst()
                .orElseThrow();
    }
}
