package dev.bowerbird.harness.refresh;

import dev.bowerbird.harness.Fitness;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.publishing.youtube.Analytics;
import dev.bowerbird.publishing.youtube.Analytics.Days;
import dev.bowerbird.publishing.youtube.Analytics.Totals;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;

/** The days that a video is graded on, and what YouTube's figures for them come to. */
final class FirstDays {
    private FirstDays() {}

    /** From its publication to the end of its third complete day. The first hours bring the most views, so they count. */
    static Days of(Instant published) {
        ZonedDateTime pacific = published.atZone(Analytics.ZONE);
        LocalDate first = pacific.toLocalDate();
        LocalDate firstComplete = pacific.toLocalTime().equals(LocalTime.MIDNIGHT) ? first : first.plusDays(1);
        return new Days(first, firstComplete.plusDays(Fitness.LEASH_DAYS - 1));
    }

    /** A figure that is missing, or that cannot be true, gives no measure. */
    static List<Measure> measures(Totals totals, Instant now) {
        Long views = totals.views();
        Long engaged = totals.engagedViews();
        Double percent = totals.percentViewed();
        List<Measure> measures = new ArrayList<>();
        if (engaged != null && engaged > 0 && percent != null && percent > 0) {
            measures.add(measure(Measure.Kind.APV, percent / 100, engaged, now));
        }
        if (engaged != null && views != null && views > 0 && engaged <= views) {
            measures.add(measure(Measure.Kind.VSA, engaged.doubleValue() / views, views, now));
        }
        return measures;
    }

    private static Measure measure(Measure.Kind kind, double value, long views, Instant now) {
        return new Measure(kind, Measure.Source.API, value, views, Fitness.LEASH_DAYS, now);
    }
}
