package dev.bowerbird.harness.model;

/** Estimates how much fitness varies between like videos, from how far results fall from their forecasts. */
final class Noise {
    private static final double USUAL_VARIANCE = 0.1 * 0.1;
    private static final double LEAST_VARIANCE = 0.01 * 0.01;

    /** The usual figure counts as this many results. */
    private static final double PRIOR_RESULTS = 4;

    private static final double MEMORY_PER_RESULT = 0.997;

    /** About how much one viewer's own fitness varies. */
    private static final double VARIANCE_OF_A_VIEW = 0.25;

    /** Three standard deviations, squared. */
    private static final double WILDEST = 9;

    private double sum = PRIOR_RESULTS * USUAL_VARIANCE;
    private double weight = PRIOR_RESULTS;

    double variance() {
        return Math.max(LEAST_VARIANCE, sum / weight);
    }

    /** An edited video is the genome's work only in part, so it counts half. */
    double varianceOf(Result result) {
        Long views = result.views();
        double own = variance() + (views == null ? 0 : VARIANCE_OF_A_VIEW / Math.max(1, views));
        return result.circumstances().edited() ? 2 * own : own;
    }

    /** A step of Fisher scoring: a result says little of the noise while its forecast or its sample is poor. */
    void learn(Result result, Belief.Surprise surprise) {
        double expected = surprise.doubt() + varianceOf(result);
        double squared = Math.min(surprise.error() * surprise.error(), WILDEST * expected);
        double trust = Math.pow(variance() / expected, 2);
        sum = MEMORY_PER_RESULT * sum + trust * (variance() + squared - expected);
        weight = MEMORY_PER_RESULT * weight + trust;
    }
}
