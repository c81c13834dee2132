package dev.bowerbird.judging.calibration.statistics;

import dev.bowerbird.judging.Spread;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * One measurement of each case.
 *
 * @param ifConstant the sentence that says why nothing can be learned from it when all values are the same
 */
public record Series(List<Double> values, String ifConstant) {
    /** Means of equal scores may differ in their last bits, and that is no variation. */
    private static final double NO_VARIANCE = 1e-18;

    public Series {
        values = List.copyOf(values);
    }

    public static <T> Series of(List<T> cases, ToDoubleFunction<T> measure, String ifConstant) {
        return new Series(cases.stream().map(measure::applyAsDouble).toList(), ifConstant);
    }

    public boolean constant() {
        return covariance(this) < NO_VARIANCE;
    }

    int size() {
        return values.size();
    }

    double mean() {
        return Spread.of(values).mean();
    }

    /** Of the population: divided by n. */
    double covariance(Series other) {
        double mean = mean();
        double otherMean = other.mean();
        double sum = 0;
        for (int index = 0; index < size(); index++) {
            sum += (values.get(index) - mean) * (other.values.get(index) - otherMean);
        }
        return sum / size();
    }

    Series without(int index) {
        List<Double> rest = new ArrayList<>(values);
        rest.remove(index);
        return new Series(rest, ifConstant);
    }

    /** Unknown, for the reason of the first that is constant. Empty if all vary. */
    static Optional<Estimate> unlessAllVary(Series... all) {
        return Stream.of(all)
                .filter(Series::constant)
                .findFirst()
                .map(flat -> Estimate.unknown(flat.size(), flat.ifConstant));
    }
}
