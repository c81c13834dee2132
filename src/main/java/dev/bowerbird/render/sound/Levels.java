package dev.bowerbird.render.sound;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * A sound's peak and weighted power in each millisecond. From these, its loudness under any slowly changing gain is
 * known without its samples, so the gain that reaches a loudness can be solved for.
 */
final class Levels {
    /** ITU-R BS.1770 leaves out blocks below this, and those 10 LU below the mean of the rest. */
    private static final double SILENCE_LUFS = -70;

    private static final double RELATIVE_GATE = 0.1;
    private static final double OFFSET_DB = -0.691;
    private static final int STEPS_A_HOP = 100;
    private static final int HOPS_A_BLOCK = 4;

    /** The limiter's gain may fall by this share in a millisecond, and rise by this: 6 dB in 7 ms, and back in 50. */
    private static final float ATTACK = 1.1f;

    private static final float RELEASE = 1.014f;

    /** More limiting than this would crush the sound, so a loudness that needs it is missed. */
    private static final double MOST_DRIVE_DB = 12;

    private static final int HALVINGS = 10;

    private final float[] peaks;
    private final float[] powers;

    Levels(float[] peaks, float[] powers) {
        this.peaks = peaks;
        this.powers = powers;
    }

    static double ratio(double decibels) {
        return Math.pow(10, decibels / 20);
    }

    double peakDb() {
        float highest = 0;
        for (float peak : peaks) {
            highest = Math.max(highest, peak);
        }
        return 20 * Math.log10(highest);
    }

    double lufs() {
        return lufs(limited(0, Double.POSITIVE_INFINITY));
    }

    boolean silent() {
        return lufs() <= SILENCE_LUFS;
    }

    /** The gain in each step that brings the sound to a loudness, with no peak above the ceiling. */
    float[] gainsFor(double lufs, double ceilingDb) {
        double low = lufs - lufs() - 1;
        double high = low + 1 + MOST_DRIVE_DB;
        for (int halving = 0; halving < HALVINGS; halving++) {
            double middle = (low + high) / 2;
            if (lufs(limited(middle, ceilingDb)) < lufs) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return limited(high, ceilingDb);
    }

    /** A step's gain glides to the next one's, so each must also suit the step before it. */
    private float[] limited(double gainDb, double ceilingDb) {
        float gain = (float) ratio(gainDb);
        float ceiling = (float) ratio(ceilingDb);
        float[] gains = new float[peaks.length];
        float previous = gain;
        for (int step = 0; step < gains.length; step++) {
            float peak = Math.max(peaks[step], peaks[Math.max(0, step - 1)]);
            previous = Math.min(previous * RELEASE, peak * gain > ceiling ? ceiling / peak : gain);
            gains[step] = previous;
        }
        for (int step = gains.length - 2; step >= 0; step--) {
            gains[step] = Math.min(gains[step], gains[step + 1] * ATTACK);
        }
        return gains;
    }

    private double lufs(float[] gains) {
        double[] hops = new double[Math.max(HOPS_A_BLOCK, powers.length / STEPS_A_HOP)];
        for (int step = 0; step < Math.min(powers.length, hops.length * STEPS_A_HOP); step++) {
            hops[step / STEPS_A_HOP] += powers[step] * gains[step] * gains[step];
        }
        double[] audible = IntStream.rangeClosed(0, hops.length - HOPS_A_BLOCK)
                .mapToDouble(hop -> Arrays.stream(hops, hop, hop + HOPS_A_BLOCK).sum() / (HOPS_A_BLOCK * STEPS_A_HOP))
                .filter(power -> lufsOf(power) > SILENCE_LUFS)
                .toArray();
        double gate = RELATIVE_GATE * Arrays.stream(audible).average().orElse(0);
        OptionalDouble mean =
                Arrays.stream(audible).filter(power -> power > gate).average();
        return mean.isPresent() ? lufsOf(mean.getAsDouble()) : SILENCE_LUFS;
    }

    private static double lufsOf(double power) {
        return OFFSET_DB + 10 * Math.log10(power);
    }
}
