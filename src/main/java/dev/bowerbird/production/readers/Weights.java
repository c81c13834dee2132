package dev.bowerbird.production.readers;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/**
 * All that was learned from the headline tests. See {@code readers/CREDIT.txt} beside the shipped file.
 *
 * @param byWords for when the embedding model is absent
 */
record Weights(Scorer byPhrasing, Scorer byWords) {
    private static final String RESOURCE = "/readers/weights.bin";

    /** To be raised when the layout or the features change. */
    private static final int FORMAT = 1;

    private static final class Shipped {
        static final Weights WEIGHTS = load();

        private static Weights load() {
            try (InputStream in = Objects.requireNonNull(Weights.class.getResourceAsStream(RESOURCE), RESOURCE)) {
                return read(in);
            } catch (IOException cause) {
                throw new UncheckedIOException("Cannot read the built-in " + RESOURCE, cause);
            }
        }
    }

    static Weights shipped() {
        return Shipped.WEIGHTS;
    }

    static Weights read(InputStream bytes) throws IOException {
        DataInput in = new DataInputStream(new BufferedInputStream(bytes));
        int format = in.readInt();
        if (format != FORMAT) {
            throw new IOException("The weights have format %d, not %d. Fit them again with \"judge hooks-fit\"."
                    .formatted(format, FORMAT));
        }
        return new Weights(Scorer.read(in), Scorer.read(in));
    }

    byte[] bytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutput out = new DataOutputStream(bytes);
        out.writeInt(FORMAT);
        byPhrasing.write(out);
        byWords.write(out);
        return bytes.toByteArray();
    }
}
