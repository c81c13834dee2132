package dev.bowerbird.harness.model;

import java.util.List;
import java.util.stream.Stream;

/** The regression's posterior under one history of the channel, kept up to date as a Kalman filter. */
final class Belief {
    private static final double MEMORY_AFTER_A_SHIFT = 0.5;
    private static final double DAILY_BEND = 0.00001;
    private static final double JUMP = 0.05;
    private static final double JUMP_IN_SLOPE = 0.001;

    /** A result that is further than this from the forecast, in standard deviations, counts the less the further it is. */
    private static final double WILD = 2.5;

    /** How far a result was from the forecast, and the variance of the forecast itself. */
    record Surprise(double error, double doubt) {}

    private final Layout layout;
    private final double[] mean;
    private final double[][] covariance;
    private double logWeight;

    private Belief(Layout layout, double[] mean, double[][] covariance, double logWeight) {
        this.layout = layout;
        this.mean = mean;
        this.covariance = covariance;
        this.logWeight = logWeight;
    }

    static Belief prior(Layout layout) {
        double[] spreads = layout.spreads();
        Belief prior = new Belief(layout, new double[spreads.length], new double[spreads.length][spreads.length], 0);
        prior.mean[layout.level()] = Layout.USUAL_FITNESS;
        for (int column = 0; column < spreads.length; column++) {
            prior.covariance[column][column] = square(spreads[column]);
        }
        return prior;
    }

    /** The one Gaussian with the mean and covariance of their mixture, and their joint weight. */
    static Belief merged(List<Belief> beliefs) {
        Layout layout = beliefs.getFirst().layout;
        int size = layout.size();
        double most = beliefs.stream().mapToDouble(Belief::logWeight).max().orElseThrow();
        double total = beliefs.stream()
                .mapToDouble(belief -> Math.exp(belief.logWeight - most))
                .sum();
        Belief merged = new Belief(layout, new double[size], new double[size][size], most + Math.log(total));
        for (Belief belief : beliefs) {
            addScaled(merged.mean, belief.mean, Math.exp(belief.logWeight - merged.logWeight));
        }
        for (Belief belief : beliefs) {
            double weight = Math.exp(belief.logWeight - merged.logWeight);
            double[] offset = belief.mean.clone();
            addScaled(offset, merged.mean, -1);
            for (int row = 0; row < size; row++) {
                addScaled(merged.covariance[row], belief.covariance[row], weight);
                addScaled(merged.covariance[row], offset, weight * offset[row]);
            }
        }
        return merged;
    }

    double logWeight() {
        return logWeight;
    }

    double[] mean() {
        return mean;
    }

    double[][] covariance() {
        return covariance;
    }

    /** The same history, but with the audience's taste changing now, at these odds. */
    Belief afterAShift(double odds) {
        Belief shifted = branch(odds);
        shifted.forget(MEMORY_AFTER_A_SHIFT);
        return shifted;
    }

    /** The same history, but with the whole channel rising or falling now, at these odds. */
    Belief afterAJump(double odds) {
        Belief jumped = branch(odds);
        jumped.covariance[layout.level()][layout.level()] += square(JUMP);
        jumped.covariance[layout.slope()][layout.slope()] += square(JUMP_IN_SLOPE);
        return jumped;
    }

    void age(long days, Prior prior) {
        forget(Math.pow(prior.dailyMemory(), (double) days));
        int level = layout.level();
        int slope = layout.slope();
        mean[level] += days * mean[slope];
        addScaled(covariance[level], covariance[slope], (double) days);
        for (double[] row : covariance) {
            row[level] += days * row[slope];
        }
        covariance[level][level] += days * square(prior.wander());
        covariance[slope][slope] += days * square(DAILY_BEND);
    }

    /** Learns from a result that was seen with this variance. */
    Surprise learn(Row row, double fitness, double noise) {
        double[] reach = row.times(covariance);
        Surprise surprise = new Surprise(fitness - row.dot(mean), row.dot(reach));
        double variance = Math.max(surprise.doubt() + noise, square(surprise.error() / WILD));
        addScaled(mean, reach, surprise.error() / variance);
        for (int line = 0; line < reach.length; line++) {
            addScaled(covariance[line], reach, -reach[line] / variance);
        }
        logWeight -= (Math.log(variance) + square(surprise.error()) / variance) / 2;
        return surprise;
    }

    /** A copy, with its weight multiplied by the odds. */
    Belief branch(double odds) {
        double[][] copy = Stream.of(covariance).map(double[]::clone).toArray(double[][]::new);
        return new Belief(layout, mean.clone(), copy, logWeight + Math.log(odds));
    }

    /** Moves the genes' effects back toward the prior, keeping this share of them. */
    private void forget(double kept) {
        int genes = layout.geneColumns();
        for (int row = 0; row < mean.length; row++) {
            double own = row < genes ? kept : 1;
            mean[row] *= own;
            double[] line = covariance[row];
            for (int column = 0; column < genes; column++) {
                line[column] *= own * kept;
            }
            for (int column = genes; column < line.length; column++) {
                line[column] *= own;
            }
            line[row] += (1 - square(own)) * square(layout.geneSpread());
        }
    }

    private static void addScaled(double[] sum, double[] term, double factor) {
        for (int column = 0; column < sum.length; column++) {
            sum[column] += factor * term[column];
        }
    }

    private static double square(double value) {
        return value * value;
    }
}
