package dev.bowerbird.render.sound;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sounds laid together in stereo, each under a gain that changes with time. */
record Mix(List<Stem> stems, int steps) {
    /** A sound, and its gain in each step. */
    static final class Stem {
        private final Pcm sound;
        private final float[] gains;

        Stem(Pcm sound, float[] gains) {
            this.sound = sound;
            this.gains = gains;
        }
    }

    private interface Sink {
        void accept(float[] second) throws IOException;
    }

    /** The same mix under a further gain. */
    Mix under(float[] gains) {
        List<Stem> scaled = new ArrayList<>();
        for (Stem stem : stems) {
            float[] both = stem.gains.clone();
            for (int step = 0; step < steps; step++) {
                both[step] *= gains[step];
            }
            scaled.add(new Stem(stem.sound, both));
        }
        return new Mix(scaled, steps);
    }

    Levels levels() throws IOException {
        Meter meter = new Meter(2, steps);
        play(meter::add);
        return meter.levels();
    }

    /** In whole seconds. */
    Pcm write(Path file) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(2 * Float.BYTES * Pcm.RATE).order(ByteOrder.LITTLE_ENDIAN);
        try (OutputStream out = Files.newOutputStream(file)) {
            play(second -> {
                bytes.asFloatBuffer().put(second);
                out.write(bytes.array());
            });
        }
        return new Pcm(file, 2);
    }

    private void play(Sink sink) throws IOException {
        List<Pcm.Seconds> sources = new ArrayList<>();
        try {
            for (Stem stem : stems) {
                sources.add(stem.sound.open());
            }
            float[] second = new float[2 * Pcm.RATE];
            for (int first = 0; first < steps; first += Pcm.STEPS_A_SECOND) {
                Arrays.fill(second, 0);
                for (int index = 0; index < stems.size(); index++) {
                    add(stems.get(index), sources.get(index).next(), first, second);
                }
                sink.accept(second);
            }
        } finally {
            for (Pcm.Seconds source : sources) {
                source.close();
            }
        }
    }

    private void add(Stem stem, float[] samples, int firstStep, float[] second) {
        int channels = stem.sound.channels();
        for (int step = firstStep; step < Math.min(steps, firstStep + Pcm.STEPS_A_SECOND); step++) {
            float gain = stem.gains[step];
            float glide = (stem.gains[Math.min(step + 1, steps - 1)] - gain) / Pcm.STEP;
            int start = (step - firstStep) * Pcm.STEP;
            for (int sample = start; sample < start + Pcm.STEP; sample++) {
                second[2 * sample] += gain * samples[channels * sample];
                second[2 * sample + 1] += gain * samples[channels * sample + channels - 1];
                gain += glide;
            }
        }
    }
}
