package dev.bowerbird.render.sound;

import java.io.IOException;
import java.util.stream.IntStream;

/** Takes a sound's {@link Levels} as ITU-R BS.1770 does. One channel counts as the same sound in both of two. */
final class Meter {
    /** A peak between samples is looked for only beside a sample this high, since no other comes near full scale. */
    private static final float LOUD = 0.5f;

    private static final int OVERSAMPLING = 4;
    private static final int REACH = 12;
    private static final float[][] BETWEEN =
            IntStream.range(1, OVERSAMPLING).mapToObj(Meter::interpolator).toArray(float[][]::new);

    private final float[] peaks;
    private final float[] powers;
    private final Channel[] channels;
    private int done;

    Meter(int channels, int steps) {
        peaks = new float[steps];
        powers = new float[steps];
        this.channels =
                IntStream.range(0, channels).mapToObj(_ -> new Channel()).toArray(Channel[]::new);
    }

    static Levels read(Pcm sound, int steps) throws IOException {
        Meter meter = new Meter(sound.channels(), steps);
        try (Pcm.Seconds seconds = sound.open()) {
            while (meter.done < steps) {
                meter.add(seconds.next());
            }
        }
        return meter.levels();
    }

    /** @param second interleaved */
    void add(float[] second) {
        int steps = Math.min(Pcm.STEPS_A_SECOND, peaks.length - done);
        for (int index = 0; index < channels.length; index++) {
            Channel channel = channels[index];
            channel.take(second, index, channels.length);
            for (int step = 0; step < steps; step++) {
                powers[done + step] += (float) (channel.power(step) * 2 / channels.length);
                peaks[done + step] = Math.max(peaks[done + step], channel.peak(step));
            }
        }
        done += steps;
    }

    Levels levels() {
        return new Levels(peaks, powers);
    }

    /** A sinc under a Hann window. */
    private static float[] interpolator(int phase) {
        float[] taps = new float[2 * REACH];
        for (int tap = 0; tap < taps.length; tap++) {
            double distance = Math.PI * (tap - REACH + 1 - (double) phase / OVERSAMPLING);
            taps[tap] = (float) (Math.sin(distance) / distance * (1 + Math.cos(distance / REACH)) / 2);
        }
        return taps;
    }

    private static final class Channel {
        private static final int KEPT = 2 * REACH;

        /** Far below hearing. Without it the filters decay, in silence, into numbers that are slow to reckon with. */
        private static final double FLOOR = 1e-12;

        /** The second, after the last samples of the one before. */
        private final float[] samples = new float[KEPT + Pcm.RATE];

        private double shelf1;
        private double shelf2;
        private double pass1;
        private double pass2;

        void take(float[] interleaved, int index, int stride) {
            System.arraycopy(samples, Pcm.RATE, samples, 0, KEPT);
            for (int sample = 0; sample < Pcm.RATE; sample++) {
                samples[KEPT + sample] = interleaved[sample * stride + index];
            }
        }

        /** Steps must come in order. The coefficients are the standard's K-weighting at 48 kHz. */
        double power(int step) {
            double sum = 0;
            for (int at = KEPT + step * Pcm.STEP; at < KEPT + (step + 1) * Pcm.STEP; at++) {
                double in = samples[at] + FLOOR;
                double shelved = 1.53512485958697 * in + shelf1;
                shelf1 = -2.69169618940638 * in + 1.69065929318241 * shelved + shelf2;
                shelf2 = 1.19839281085285 * in - 0.73248077421585 * shelved;
                double weighted = shelved + pass1;
                pass1 = -2 * shelved + 1.99004745483398 * weighted + pass2;
                pass2 = shelved - 0.99007225036621 * weighted;
                sum += weighted * weighted;
            }
            return sum / Pcm.STEP;
        }

        /** Peaks between samples are seen a quarter of a step late, since they depend on the samples that follow. */
        float peak(int step) {
            float peak = 0;
            for (int at = step * Pcm.STEP; at < (step + 1) * Pcm.STEP; at++) {
                peak = Math.max(peak, Math.abs(samples[at + KEPT]));
                if (Math.abs(samples[at + REACH - 1]) > LOUD || Math.abs(samples[at + REACH]) > LOUD) {
                    peak = Math.max(peak, peakBetween(at));
                }
            }
            return peak;
        }

        private float peakBetween(int from) {
            float peak = 0;
            for (float[] taps : BETWEEN) {
                float value = 0;
                for (int tap = 0; tap < taps.length; tap++) {
                    value += taps[tap] * samples[from + tap];
                }
                peak = Math.max(peak, Math.abs(value));
            }
            return peak;
        }
    }
}
