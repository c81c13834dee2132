package dev.bowerbird.judging.calibration.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.offset;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The known values are those of scipy.stats and of sklearn's cohen_kappa_score. */
class StatisticsTest {
    private static final Series RATINGS = series(1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 2);
    private static final Series GRADES = series(2, 2, 3, 3, 4, 2, 4, 5, 3, 5, 4, 1);
    private static final Series SCORES = series(.31, .2, .55, .48, .8, .35, .7, .95, .52, .9, .77, .1);
    private static final Series LENGTHS = series(310, 280, 420, 300, 510, 260, 330, 480, 290, 400, 350, 270);
    private static final int TRIALS = 500;

    @Test
    void kappaIsCohensWithQuadraticWeights() {
        assertThat(Kappa.weighted(RATINGS, GRADES).value()).isCloseTo(0.7735849056603773, offset(1e-12));
        // Nobody gave a 3, and a 2 is still two grades from a 4.
        assertThat(Kappa.weighted(series(1, 1, 2, 5, 5, 4, 1, 5, 2, 4), series(2, 1, 1, 5, 4, 5, 5, 5, 2, 2))
                        .value())
                .isCloseTo(0.5714285714285714, offset(1e-12));
    }

    @Test
    void fullAgreementOnAFewCasesIsNoCertainty() {
        Estimate kappa = Kappa.weighted(RATINGS, RATINGS);

        assertThat(kappa.value()).isEqualTo(1);
        assertThat(kappa.low()).isBetween(0.6, 0.8);
    }

    @Test
    void correlationsSharesAndShiftsHaveTheirKnownValues() {
        assertIs(Correlation.pearson(RATINGS, SCORES), 0.7599791783054108, 0.3300144427038013, 0.9287872085242871);
        assertThat(Correlation.partial(SCORES, LENGTHS, RATINGS, "").value())
                .isCloseTo(0.926354244182617, offset(1e-9));
        assertIs(
                Means.share(IntStream.range(0, 20).boxed().toList(), n -> n < 17),
                0.85,
                0.6395811352592431,
                0.9476312541037835);
        assertIs(
                Means.shift(SCORES.values().subList(0, 5), SCORES.values().subList(5, 12), 0.99),
                0.1448571428571428,
                -0.3494028287840538,
                0.6391171144983394);
    }

    @Test
    void whatIsUndefinedIsUnknownWithItsReason() {
        Series flat = new Series(Collections.nCopies(12, 0.7), "It never varies.");

        assertThat(List.of(
                        Kappa.weighted(RATINGS, flat),
                        Correlation.pearson(flat, RATINGS),
                        Correlation.partial(flat, LENGTHS, RATINGS, "")))
                .containsOnly(Estimate.unknown(12, "It never varies."));
        assertThat(Correlation.partial(RATINGS, LENGTHS, RATINGS, "Nothing is left."))
                .isEqualTo(Estimate.unknown(12, "Nothing is left."));
    }

    @Test
    void oneOddCaseAmongEqualOnesStillGivesAnInterval() {
        Series odd = series(5, 5, 5, 5, 5, 5, 5, 5, 5, 4);

        assertThat(Kappa.weighted(odd, odd).low()).isBetween(-1.0, 0.0);
    }

    /** The other rater copies the grade with some chance, and otherwise draws their own. That chance is the true κ. */
    @ParameterizedTest
    @CsvSource({"10, 0.5", "20, 0", "20, 0.6", "20, 0.9", "40, 0.4"})
    void kappasIntervalCoversTheTruth(int n, double truth) {
        double covered = coverage(truth, random -> {
            int[] grades = random.ints(n, 1, 6).toArray();
            return Kappa.weighted(
                    draw(n, index -> grades[index]),
                    draw(n, index -> random.nextDouble() < truth ? grades[index] : random.nextInt(1, 6)));
        });

        assertThat(covered).isBetween(0.92, 1.0);
    }

    @ParameterizedTest
    @CsvSource({"10, 0", "20, 0.6", "60, -0.3"})
    void theIntervalsOfCorrelationsCoverTheTruth(int n, double truth) {
        double rest = Math.sqrt(1 - truth * truth);
        Function<Boolean, Double> covered = confounded -> coverage(truth, random -> {
            Series shared = draw(n, _ -> random.nextGaussian());
            Series control = draw(n, _ -> confounded ? random.nextGaussian() : 0);
            Series x = draw(
                    n, index -> shared.values().get(index) + control.values().get(index));
            Series y = draw(
                    n,
                    index -> truth * shared.values().get(index)
                            + rest * random.nextGaussian()
                            + control.values().get(index));
            return Correlation.partial(x, y, control, "");
        });

        assertThat(covered.apply(false)).isBetween(0.92, 0.98);
        assertThat(covered.apply(true)).isBetween(0.92, 0.98);
    }

    @ParameterizedTest
    @CsvSource({"10, 0.5", "20, 0.95", "100, 0.7"})
    void theIntervalOfABoundedMeanCoversTheTruth(int n, double truth) {
        double covered = coverage(truth, random -> {
            Series halves = draw(
                    n, _ -> random.doubles(2).filter(drawn -> drawn < truth).count() / 2.0);
            return Means.bounded(halves.values(), value -> value, 0, 1);
        });

        assertThat(covered).isBetween(0.92, 1.0);
    }

    private static double coverage(double truth, Function<RandomGenerator, Estimate> trial) {
        RandomGenerator random = new SplittableRandom(1);
        List<Estimate> known = Stream.generate(() -> trial.apply(random))
                .limit(TRIALS)
                .filter(Estimate::known)
                .toList();
        assertThat(known).hasSizeGreaterThan(TRIALS * 9 / 10);
        // An interval that spans everything would cover any truth.
        assertThat(known.stream()
                        .mapToDouble(each -> each.high() - each.low())
                        .average()
                        .orElseThrow())
                .isLessThan(1.35);
        return Means.share(known, each -> !each.surelyAbove(truth) && !each.surelyBelow(truth))
                .value();
    }

    private static void assertIs(Estimate estimate, double value, double low, double high) {
        assertThat(new double[] {estimate.value(), estimate.low(), estimate.high()})
                .containsExactly(new double[] {value, low, high}, offset(1e-8));
    }

    private static Series draw(int n, IntToDoubleFunction value) {
        return series(IntStream.range(0, n).mapToDouble(value).toArray());
    }

    private static Series series(double... values) {
        return new Series(DoubleStream.of(values).boxed().toList(), "constant");
    }
}
