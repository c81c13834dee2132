package dev.bowerbird.evolution.proposals;

import java.util.List;
import java.util.Optional;
import org.apache.commons.statistics.distribution.TDistribution;

/** The difference between two means, with Welch's 95% interval. */
record Difference(double mean, double low, double high) {
    private static final double UPPER_TAIL = 0.975;

    /** Empty when neither sample varies, which says nothing of the uncertainty. Each needs two values or more. */
    static Optional<Difference> between(List<Double> first, List<Double> second) {
        double ofFirst = varianceOfMean(first);
        double ofSecond = varianceOfMean(second);
        double variance = ofFirst + ofSecond;
        if (variance < 1e-12) {
            return Optional.empty();
        }
        double freedom = variance
                * variance
                / (ofFirst * ofFirst / (first.size() - 1) + ofSecond * ofSecond / (second.size() - 1));
        double margin = TDistribution.of(freedom).inverseCumulativeProbability(UPPER_TAIL) * Math.sqrt(variance);
        double difference = mean(first) - mean(second);
        return Optional.of(new Difference(difference, difference - margin, difference + margin));
    }

    boolean allows(double value) {
        return low <= value && value <= high;
    }

    private static double varianceOfMean(List<Double> values) {
        double mean = mean(values);
        double squares = values.stream()
                .mapToDouble(value -> (value - mean) * (value - mean))
                .sum();
        return squares / (values.size() - 1) / values.size();
    }

    private static double mean(List<Double> values) {
        return values.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
    }
}
