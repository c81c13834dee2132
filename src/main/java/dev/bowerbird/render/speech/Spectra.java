package dev.bowerbird.render.speech;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * What speech sounds like from moment to moment, with little of who speaks it: mel cepstra, normalised over the whole
 * sound. Pauses are cut short, since no two readers make the same ones.
 */
final class Spectra {
    static final double STEP = 0.02;

    private static final double WINDOW = 0.032;
    private static final int BANDS = 22;
    private static final int CEPSTRA = 10;
    private static final double LOWEST_HERTZ = 120;
    private static final double HIGHEST_HERTZ = 7000;

    /** A band this far below the mean counts as empty, which makes a quiet room and a noisy one alike. */
    private static final double FLOOR = 0.002;

    private final double[] times;
    private final float[][] frames;

    private Spectra(double[] times, float[][] frames) {
        this.times = times;
        this.frames = frames;
    }

    static Spectra of(Utterance sound) {
        Pauses pauses = sound.pauses();
        double[] times = IntStream.range(0, (int) (sound.seconds() / STEP))
                .mapToDouble(step -> (step + 0.5) * STEP)
                .filter(time -> pauses.soundNear(time, STEP))
                .toArray();
        Fourier fourier = new Fourier((int) (WINDOW * sound.sampleRate()));
        double[][] bands = Arrays.stream(times)
                .mapToObj(time -> bands(fourier.power(sound.around(time, WINDOW)), sound.sampleRate()))
                .toArray(double[][]::new);
        return new Spectra(times, normalised(cepstra(bands)));
    }

    int size() {
        return times.length;
    }

    /** The middle of a frame, in the sound's own time. */
    double time(int frame) {
        return times[frame];
    }

    /** The first frame at or after a time, or else the last. */
    int frameAt(double seconds) {
        int found = Arrays.binarySearch(times, seconds);
        return Math.min(size() - 1, found < 0 ? -found - 1 : found);
    }

    /** From 0 for the same sound to about 1 for unrelated ones. */
    float distance(int frame, Spectra other, int itsFrame) {
        float[] one = frames[frame];
        float[] two = other.frames[itsFrame];
        float product = 0;
        for (int i = 0; i < one.length; i++) {
            product += one[i] * two[i];
        }
        return 1 - product;
    }

    /** The same voice and sounds, saying nothing that was written. */
    Spectra backwards() {
        return new Spectra(times, Arrays.asList(frames).reversed().toArray(float[][]::new));
    }

    private static double[] bands(double[] power, int sampleRate) {
        double[] bands = new double[BANDS + 2];
        double hertzPerBin = sampleRate / 2.0 / power.length;
        double melsPerBand = (mel(HIGHEST_HERTZ) - mel(LOWEST_HERTZ)) / (BANDS + 1);
        for (int bin = (int) (LOWEST_HERTZ / hertzPerBin) + 1;
                bin < power.length && bin * hertzPerBin < HIGHEST_HERTZ;
                bin++) {
            double place = (mel(bin * hertzPerBin) - mel(LOWEST_HERTZ)) / melsPerBand;
            bands[(int) place] += power[bin] * (1 - place % 1);
            bands[(int) place + 1] += power[bin] * (place % 1);
        }
        return Arrays.copyOfRange(bands, 1, BANDS + 1);
    }

    private static double mel(double hertz) {
        return Math.log1p(hertz / 700);
    }

    private static double[][] cepstra(double[][] bands) {
        double[][] cepstra = new double[bands.length][CEPSTRA];
        for (int band = 0; band < BANDS; band++) {
            double floor = 1 + FLOOR * mean(bands, band, value -> value);
            for (int frame = 0; frame < bands.length; frame++) {
                double level = Math.log(floor + bands[frame][band]);
                for (int order = 0; order < CEPSTRA; order++) {
                    cepstra[frame][order] += level * Math.cos(Math.PI * order * (band + 0.5) / BANDS);
                }
            }
        }
        return cepstra;
    }

    /** Each frame with those around it, at unit length. The broad shape of a spectrum counts for more than its detail. */
    private static float[][] normalised(double[][] cepstra) {
        for (int order = 0; order < CEPSTRA; order++) {
            double mean = mean(cepstra, order, value -> value);
            double scale = 1e-9 + Math.pow(mean(cepstra, order, value -> (value - mean) * (value - mean)), 0.25);
            for (double[] frame : cepstra) {
                frame[order] = (frame[order] - mean) / scale;
            }
        }
        float[][] frames = new float[cepstra.length][];
        for (int frame = 0; frame < frames.length; frame++) {
            double[] wide = IntStream.of(frame - 1, frame, frame + 1)
                    .mapToObj(near -> cepstra[Math.clamp(near, 0, cepstra.length - 1)])
                    .flatMapToDouble(Arrays::stream)
                    .toArray();
            double length = 1e-9
                    + Math.sqrt(Arrays.stream(wide).map(value -> value * value).sum());
            frames[frame] = new float[wide.length];
            for (int i = 0; i < wide.length; i++) {
                frames[frame][i] = (float) (wide[i] / length);
            }
        }
        return frames;
    }

    private static double mean(double[][] rows, int column, DoubleUnaryOperator of) {
        return Arrays.stream(rows)
                .mapToDouble(row -> of.applyAsDouble(row[column]))
                .average()
                .orElse(0);
    }
}
