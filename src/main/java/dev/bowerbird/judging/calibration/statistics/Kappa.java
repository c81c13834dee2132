package dev.bowerbird.judging.calibration.statistics;

import dev.bowerbird.judging.Spread;
import java.util.stream.IntStream;

/** Cohen's κ with quadratic weights, which suit grades: to be two grades off is four times as bad as one. */
public final class Kappa {
    private Kappa() {}

    /**
     * Takes two raters' grades of the same cases. The interval is a jackknife on Fisher's scale, since the textbook
     * standard error is too small for a few dozen cases.
     */
    public static Estimate weighted(Series one, Series other) {
        return Series.unlessAllVary(one, other).orElseGet(() -> withInterval(one, other));
    }

    private static Estimate withInterval(Series one, Series other) {
        int n = one.size();
        double kappa = coefficient(one, other);
        // Shrunk a little before the transformation, which would send full agreement to infinity.
        double shrink = n / (n + 1.0);
        Spread jackknife = Spread.of(IntStream.range(0, n)
                .mapToObj(left -> Correlation.fisher(shrink * coefficient(one.without(left), other.without(left))))
                .toList());
        // A few cases that happen to hold no large disagreement look surer than they are. Chance alone varies by 1/n.
        double variance = Math.max((n - 1) * jackknife.variance(), 1.0 / n);
        double reach = Quantiles.student(Estimate.CONFIDENCE, n - 1) * Math.sqrt(variance);
        double centre = Correlation.fisher(shrink * kappa);
        double low = Math.min(Math.tanh(centre - reach) / shrink, kappa * surelySampled(n));
        return Estimate.of(kappa, Math.max(-1, low), Math.min(1, Math.tanh(centre + reach) / shrink), n);
    }

    /** However well n cases agree, all but this share of the rest might be graded at random without one having shown up. */
    private static double surelySampled(int n) {
        return Math.pow((1 - Estimate.CONFIDENCE) / 2, 1.0 / n);
    }

    /** One less the squared disagreement over what chance would give, written in moments. */
    private static double coefficient(Series one, Series other) {
        // Only a jackknife sample can be constant here. It shows no agreement beyond chance.
        if (one.constant() || other.constant()) {
            return 0;
        }
        double gap = one.mean() - other.mean();
        return 2 * one.covariance(other) / (one.covariance(one) + other.covariance(other) + gap * gap);
    }
}
