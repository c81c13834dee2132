package dev.bowerbird.judging.calibration.statistics;

import dev.bowerbird.judging.Spread;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Shares and means, with their intervals. */
public final class Means {
    private Means() {}

    /** The share of one or more cases that pass the test, with Wilson's interval. */
    public static <T> Estimate share(List<T> cases, Predicate<T> test) {
        int n = cases.size();
        double share = (double) cases.stream().filter(test).count() / n;
        double z = Quantiles.normal(Estimate.CONFIDENCE);
        double pull = z * z / n;
        double centre = (share + pull / 2) / (1 + pull);
        double reach = z * Math.sqrt((share * (1 - share) + pull / 4) / n) / (1 + pull);
        return Estimate.of(share, Math.max(0, centre - reach), Math.min(1, centre + reach), n);
    }

    /**
     * The mean of one or more values that lie within bounds. Student's interval is taken with one more case at each
     * bound, so that a run of equal values does not pass for certainty.
     */
    public static <T> Estimate bounded(List<T> cases, ToDoubleFunction<T> measure, double least, double most) {
        List<Double> values = cases.stream().map(measure::applyAsDouble).toList();
        Spread padded =
                Spread.of(Stream.concat(values.stream(), Stream.of(least, most)).toList());
        int freedom = values.size() + 1;
        double reach = Quantiles.student(Estimate.CONFIDENCE, freedom) * Math.sqrt(padded.variance() / freedom);
        return Estimate.of(
                Spread.of(values).mean(),
                Math.max(least, padded.mean() - reach),
                Math.min(most, padded.mean() + reach),
                values.size());
    }

    /** The later mean less the earlier, with Welch's interval. Each needs two values. */
    public static Estimate shift(List<Double> earlier, List<Double> later, double confidence) {
        Spread before = Spread.of(earlier);
        Spread after = Spread.of(later);
        double errorBefore = before.variance() / (earlier.size() - 1);
        double errorAfter = after.variance() / (later.size() - 1);
        double variance = errorBefore + errorAfter;
        double spread = errorBefore * errorBefore / (earlier.size() - 1) + errorAfter * errorAfter / (later.size() - 1);
        double reach =
                spread == 0 ? 0 : Quantiles.student(confidence, variance * variance / spread) * Math.sqrt(variance);
        double shift = after.mean() - before.mean();
        return Estimate.of(shift, shift - reach, shift + reach, earlier.size() + later.size());
    }
}
