package dev.bowerbird.judging.calibration.statistics;

import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/** How many standard errors a two-sided interval reaches out. */
final class Quantiles {
    private Quantiles() {}

    static double normal(double confidence) {
        return NormalDistribution.of(0, 1).inverseCumulativeProbability((1 + confidence) / 2);
    }

    static double student(double confidence, double degreesOfFreedom) {
        return TDistribution.of(degreesOfFreedom).inverseCumulativeProbability((1 + confidence) / 2);
    }
}
