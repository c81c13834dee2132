package dev.bowerbird.render.sound;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;

/** A file of 32-bit little-endian floats at 48 kHz, read a second at a time so that memory does not grow with its length. */
record Pcm(Path file, int channels) {
    static final int RATE = 48_000;

    /** Levels are kept, and gains are set, for each step of a millisecond. */
    static final int STEP = 48;

    static final int STEPS_A_SECOND = RATE / STEP;

    /** For ffmpeg, as an input or an output. */
    String format() {
        return "-f f32le -ar %d -ac %d".formatted(RATE, channels);
    }

    Seconds open() throws IOException {
        return new Seconds(FileChannel.open(file), channels);
    }

    static final class Seconds implements Closeable {
        private final FileChannel in;
        private final ByteBuffer bytes;
        private final float[] samples;

        private Seconds(FileChannel in, int channels) {
            this.in = in;
            samples = new float[RATE * channels];
            bytes = ByteBuffer.allocate(Float.BYTES * samples.length).order(ByteOrder.LITTLE_ENDIAN);
        }

        /** Interleaved, and silent past the end. The array is reused. */
        float[] next() throws IOException {
            bytes.clear();
            int read = 0;
            while (read >= 0 && bytes.hasRemaining()) {
                read = in.read(bytes);
            }
            FloatBuffer floats = bytes.flip().asFloatBuffer();
            Arrays.fill(samples, floats.remaining(), samples.length, 0);
            floats.get(samples, 0, floats.remaining());
            return samples;
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
