package dev.bowerbird.render.speech;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Where a sound is only the noise of its room, to a hundredth of a second. */
final class Pauses {
    private static final int PER_SECOND = 100;

    /** Of the mean power: 32 dB below it is always a pause, and 13 dB below it never. */
    private static final double ALWAYS = 0.0006;

    private static final double NEVER = 0.05;
    private static final double OVER_THE_NOISE = 3;

    private final double[] power;
    private final double threshold;

    /** @param power of each hundredth of a second */
    Pauses(double[] power) {
        this.power = power;
        double mean = Arrays.stream(power).average().orElse(0);
        double noise = Arrays.stream(power)
                .sorted()
                .skip(power.length / 20)
                .findFirst()
                .orElse(0);
        threshold = Math.clamp(OVER_THE_NOISE * noise, ALWAYS * mean, NEVER * mean);
    }

    double threshold() {
        return threshold;
    }

    boolean soundNear(double seconds, double reach) {
        return IntStream.rangeClosed(window(seconds - reach), window(seconds + reach))
                .anyMatch(this::loud);
    }

    /** The middle of the longest pause that reaches into a span, or else of the span itself. */
    double deepest(double from, double to) {
        double middle = (from + to) / 2;
        int longest = 0;
        int start = 0;
        for (int i = 0; i <= power.length && start <= window(to); i++) {
            if (i == power.length || loud(i)) {
                if (i >= window(from) && i - start > longest) {
                    longest = i - start;
                    middle = (start + i) / 2.0 / PER_SECOND;
                }
                start = i + 1;
            }
        }
        return middle;
    }

    private boolean loud(int window) {
        return power[window] > threshold;
    }

    private int window(double seconds) {
        return Math.clamp((long) (seconds * PER_SECOND), 0, power.length - 1);
    }
}
