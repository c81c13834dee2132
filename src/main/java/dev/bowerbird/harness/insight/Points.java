package dev.bowerbird.harness.insight;

import dev.bowerbird.harness.lab.Survey;
import java.util.Locale;

/** Fitness as people are shown it: 0.72 is 72 points. */
public final class Points {
    private Points() {}

    public static String of(double fitness) {
        return Long.toString(Math.round(100 * fitness));
    }

    /** With its sign, and a decimal, since effects are a few points at most. */
    public static String signed(double difference) {
        return (difference < 0 ? "−" : "+") + size(difference);
    }

    static String size(double difference) {
        return String.format(Locale.ROOT, "%.1f", Math.abs(100 * difference));
    }

    public static String range(Survey.Estimate estimate) {
        return of(estimate.low()) + " to " + of(estimate.high());
    }

    /** "1 video", "1,200 videos". */
    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
