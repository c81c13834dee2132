package dev.bowerbird.harness.digest;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.TemporalAdjusters;
import org.jspecify.annotations.Nullable;

/** Monday to Sunday, in a channel's zone. */
public record Week(LocalDate monday) {
    /** Its digest is due a week after it ends, since YouTube's API takes up to seven days to give Sunday's results. */
    private static final int DAYS_UNTIL_DUE = 14;

    private static final LocalTime TIME_DUE = LocalTime.of(9, 0);

    public static Week of(LocalDate anyDay) {
        return new Week(anyDay.with(TemporalAdjusters.previousOrSame(DayOfWeek.MONDAY)));
    }

    /** The latest whose digest is due. */
    static Week latestDue(Instant now, ZoneId zone) {
        Week week = of(LocalDate.ofInstant(now, zone));
        while (week.due(zone).isAfter(now)) {
            week = week.plus(-1);
        }
        return week;
    }

    public Week plus(int weeks) {
        return new Week(monday.plusWeeks(weeks));
    }

    LocalDate sunday() {
        return monday.plusDays(6);
    }

    Instant start(ZoneId zone) {
        return monday.atStartOfDay(zone).toInstant();
    }

    Instant due(ZoneId zone) {
        return monday.plusDays(DAYS_UNTIL_DUE).atTime(TIME_DUE).atZone(zone).toInstant();
    }

    boolean holds(@Nullable LocalDate day) {
        return day != null && equals(of(day));
    }
}
