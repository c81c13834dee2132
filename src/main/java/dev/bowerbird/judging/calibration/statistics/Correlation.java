package dev.bowerbird.judging.calibration.statistics;

/** Pearson's r, with the interval that Fisher's transformation gives. Each series needs at least five cases. */
public final class Correlation {
    /** Keeps the transformation of a perfect correlation finite. */
    private static final double NEARLY_ONE = 1 - 1e-12;

    private static final double NOTHING_LEFT = 1e-9;

    private Correlation() {}

    public static Estimate pearson(Series x, Series y) {
        return Series.unlessAllVary(x, y).orElseGet(() -> withInterval(coefficient(x, y), x.size(), 0));
    }

    /**
     * What is left of the correlation once {@code control} has explained what it can of both.
     *
     * @param ifExplained the reason to give when it explains all of either
     */
    public static Estimate partial(Series x, Series y, Series control, String ifExplained) {
        if (control.constant()) {
            return pearson(x, y);
        }
        return Series.unlessAllVary(x, y).orElseGet(() -> {
            double ofX = coefficient(x, control);
            double ofY = coefficient(y, control);
            double unexplained = (1 - ofX * ofX) * (1 - ofY * ofY);
            return unexplained < NOTHING_LEFT
                    ? Estimate.unknown(x.size(), ifExplained)
                    : withInterval((coefficient(x, y) - ofX * ofY) / Math.sqrt(unexplained), x.size(), 1);
        });
    }

    /** Whether the second coefficient is below the first by more than chance explains. The samples are independent. */
    public static boolean fell(double before, int casesBefore, double after, int casesAfter, double confidence) {
        double error = Math.sqrt(1.0 / (casesBefore - 3) + 1.0 / (casesAfter - 3));
        return fisher(before) - fisher(after) > Quantiles.normal(confidence) * error;
    }

    static double fisher(double r) {
        double inside = Math.clamp(r, -NEARLY_ONE, NEARLY_ONE);
        return Math.log((1 + inside) / (1 - inside)) / 2;
    }

    private static double coefficient(Series x, Series y) {
        return x.covariance(y) / Math.sqrt(x.covariance(x) * y.covariance(y));
    }

    private static Estimate withInterval(double r, int n, int controls) {
        double reach = Quantiles.normal(Estimate.CONFIDENCE) / Math.sqrt(n - 3.0 - controls);
        return Estimate.of(Math.clamp(r, -1, 1), Math.tanh(fisher(r) - reach), Math.tanh(fisher(r) + reach), n);
    }
}
