package dev.bowerbird.judging.calibration.statistics;

import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

/**
 * A statistic with its 95% interval, or the reason why there is none.
 *
 * @param n how many cases it rests on
 * @param unknown a sentence; null exactly when the three numbers are not
 */
@RegisterForReflection
public record Estimate(
        @Nullable Double value,
        @Nullable Double low,
        @Nullable Double high,
        int n,
        @Nullable String unknown) {
    static final double CONFIDENCE = 0.95;

    /** Fewer cases give an interval that spans nearly everything. */
    public static final int FEWEST = 10;

    static Estimate of(double value, double low, double high, int n) {
        return new Estimate(value, Math.min(low, value), Math.max(high, value), n, null);
    }

    public static Estimate unknown(int n, String why) {
        return new Estimate(null, null, null, n, why);
    }

    /** Takes what is counted, in the singular. */
    public static Estimate tooFew(int n, String noun) {
        int more = FEWEST - n;
        return unknown(n, "It needs %d more %s%s.".formatted(more, noun, more == 1 ? "" : "s"));
    }

    public boolean known() {
        return value != null;
    }

    /** Whether the whole interval lies above that. */
    public boolean surelyAbove(double mark) {
        return low != null && low > mark;
    }

    public boolean surelyBelow(double mark) {
        return high != null && high < mark;
    }

    /** As in "0.62 (0.31 to 0.81)". */
    public String inDecimals() {
        return value == null || low == null || high == null
                ? "unknown"
                : "%s (%s to %s)".formatted(twoPlaces(value), twoPlaces(low), twoPlaces(high));
    }

    /** Never "-0.00". */
    public static String twoPlaces(double number) {
        return "%.2f".formatted(Math.round(100 * number) / 100.0);
    }

    /** In percent or, if it is unknown, with the reason. */
    public String shareOrReason() {
        return known() ? inPercent() : "unknown. " + unknown;
    }

    /** As in "62% (31% to 81%)". */
    public String inPercent() {
        return value == null || low == null || high == null
                ? "unknown"
                : "%d%% (%d%% to %d%%)"
                        .formatted(Math.round(100 * value), Math.round(100 * low), Math.round(100 * high));
    }
}
