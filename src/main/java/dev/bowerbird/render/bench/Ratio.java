package dev.bowerbird.render.bench;

import io.quarkus.runtime.annotations.RegisterForReflection;

/**
 * A measurement over its baseline from the same run, and what is asked of it.
 *
 * @param unit of the measurement and the baseline
 * @param most the ratio that it may not pass
 */
@RegisterForReflection
public record Ratio(
        String what,
        double measured,
        String against,
        double baseline,
        String unit,
        double ratio,
        double most,
        boolean met) {

    public static Ratio of(String what, double measured, String against, double baseline, String unit, double most) {
        double ratio = measured / baseline;
        return new Ratio(what, measured, against, baseline, unit, ratio, most, ratio <= most);
    }
}
