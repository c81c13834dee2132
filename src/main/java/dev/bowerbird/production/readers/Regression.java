package dev.bowerbird.production.readers;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * Ridge regression of each headline's log-odds of a click, less the mean of its trial. So a story, a picture or a day
 * that drew many clicks teaches nothing, and only wording does.
 */
final class Regression {
    /** The variance in log-odds that no model explains. It keeps a very large test from outweighing the rest. */
    private static final double UNEXPLAINED = 0.06;

    private static final int MOST_STEPS = 500;
    private static final double CLOSE_ENOUGH = 1e-12;

    /** @param weight the inverse of the variance of its log-odds */
    private record Row(Features features, double logOdds, double weight) {}

    private final List<List<Row>> trials;
    private final int columns;
    private final double penalty;

    private Regression(List<List<Row>> trials, int columns, double penalty) {
        this.trials = trials;
        this.columns = columns;
        this.penalty = penalty;
    }

    static Scorer fit(List<Trial> trials, Function<String, Features> features, int columns, double penalty) {
        List<List<Row>> rows =
                trials.stream().map(trial -> rows(trial, features)).toList();
        return Scorer.standardised(
                new Regression(rows, columns, penalty).solve(),
                rows.stream().flatMap(List::stream).map(Row::features).toList());
    }

    private static List<Row> rows(Trial trial, Function<String, Features> features) {
        return trial.arms().stream()
                .map(arm -> new Row(
                        features.apply(arm.headline()),
                        arm.logOdds(),
                        1 / (1 / trial.expectedClicks(arm) + UNEXPLAINED)))
                .toList();
    }

    /** Conjugate gradients on the normal equations, whose matrix would be too large to hold. */
    private double[] solve() {
        double[] weights = new double[columns];
        double[] residual = correlation(Row::logOdds);
        double[] direction = residual.clone();
        double error = dot(residual, residual);
        double goal = error * CLOSE_ENOUGH;
        for (int step = 0; step < MOST_STEPS && error > goal; step++) {
            double[] effect = correlation(row -> row.features().times(direction));
            Arrays.setAll(effect, column -> effect[column] + penalty * direction[column]);
            double length = error / dot(direction, effect);
            Arrays.setAll(weights, column -> weights[column] + length * direction[column]);
            Arrays.setAll(residual, column -> residual[column] - length * effect[column]);
            double left = dot(residual, residual);
            double carried = left / error;
            Arrays.setAll(direction, column -> residual[column] + carried * direction[column]);
            error = left;
        }
        return weights;
    }

    /** How each column goes with a value's departure from the mean of its trial. */
    private double[] correlation(ToDoubleFunction<Row> value) {
        double[] sums = new double[columns];
        for (List<Row> trial : trials) {
            double[] values = trial.stream().mapToDouble(value).toArray();
            double[] weights = trial.stream().mapToDouble(Row::weight).toArray();
            double mean = dot(values, weights) / Arrays.stream(weights).sum();
            for (int arm = 0; arm < values.length; arm++) {
                trial.get(arm).features().addTo(sums, weights[arm] * (values[arm] - mean));
            }
        }
        return sums;
    }

    private static double dot(double[] first, double[] second) {
        double sum = 0;
        for (int index = 0; index < first.length; index++) {
            sum += first[index] * second[index];
        }
        return sum;
    }
}
