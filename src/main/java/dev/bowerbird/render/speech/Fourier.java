package dev.bowerbird.render.speech;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The power spectrum of short stretches of sound, by a radix-2 transform under a Hann window. */
final class Fourier {
    private final int size;
    private final double[] cosines;
    private final double[] sines;
    private final double[] window;

    Fourier(int samples) {
        size = 2 * Integer.highestOneBit(samples - 1);
        cosines = IntStream.range(0, size / 2)
                .mapToDouble(i -> Math.cos(2 * Math.PI * i / size))
                .toArray();
        sines = IntStream.range(0, size / 2)
                .mapToDouble(i -> -Math.sin(2 * Math.PI * i / size))
                .toArray();
        window = IntStream.range(0, samples)
                .mapToDouble(i -> 0.5 - 0.5 * Math.cos(2 * Math.PI * i / samples))
                .toArray();
    }

    /** In even steps from 0 Hz to half the sample rate. */
    double[] power(short[] samples) {
        double[] real = new double[size];
        double[] imaginary = new double[size];
        for (int i = 0; i < Math.min(samples.length, window.length); i++) {
            real[Integer.reverse(i) >>> Integer.numberOfLeadingZeros(size - 1)] = samples[i] * window[i];
        }
        for (int half = 1; half < size; half *= 2) {
            int stride = size / (2 * half);
            for (int block = 0; block < size; block += 2 * half) {
                for (int i = 0; i < half; i++) {
                    int low = block + i;
                    int high = low + half;
                    double turnedReal = real[high] * cosines[i * stride] - imaginary[high] * sines[i * stride];
                    double turnedImaginary = real[high] * sines[i * stride] + imaginary[high] * cosines[i * stride];
                    real[high] = real[low] - turnedReal;
                    imaginary[high] = imaginary[low] - turnedImaginary;
                    real[low] += turnedReal;
                    imaginary[low] += turnedImaginary;
                }
            }
        }
        double[] power = new double[size / 2];
        Arrays.setAll(power, bin -> real[bin] * real[bin] + imaginary[bin] * imaginary[bin]);
        return power;
    }
}
