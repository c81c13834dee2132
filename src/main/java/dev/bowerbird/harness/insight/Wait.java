package dev.bowerbird.harness.insight;

import dev.bowerbird.core.Pace;
import dev.bowerbird.harness.Fitness;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

/**
 * How far the lab is from telling a small effect from chance.
 *
 * @param days until those results are in, if every video is published; null when the channel makes none
 */
@RegisterForReflection
public record Wait(int results, @Nullable Integer days, String pace) {
    private static final int WEEK = 7;
    private static final int MONTH = 30;
    private static final int YEAR = 365;

    public static Wait of(int results, Pace pace) {
        int weekly = switch (pace) {
            case Pace.Daily(int videos) -> WEEK * videos;
            case Pace.Weekly(int videos) -> videos;
        };
        if (results <= 0) {
            return new Wait(0, 0, pace.inWords());
        }
        Integer days = weekly == 0 ? null : (int) Math.ceil((double) WEEK * results / weekly) + Fitness.LEASH_DAYS;
        return new Wait(results, days, pace.inWords());
    }

    public String inWords() {
        if (results == 0) {
            return "A typical option has enough results to show a 3-point effect. Rarely tried options and smaller effects need more.";
        }
        String need = "Telling a typical option's 3-point effect from chance takes about %s"
                .formatted(Points.count(results, "more result"));
        return days == null
                ? need + ", but the channel's budget is zero."
                : "%s: some %s at %s.".formatted(need, span(days), pace.replaceFirst("^1 videos", "1 video"));
    }

    private static String span(int days) {
        if (days < 2 * WEEK) {
            return Points.count(days, "day");
        }
        if (days < 3 * MONTH) {
            return Points.count(Math.round((double) days / WEEK), "week");
        }
        return days < 2 * YEAR
                ? Points.count(Math.round((double) days / MONTH), "month")
                : Points.count(Math.round((double) days / YEAR), "year");
    }
}
