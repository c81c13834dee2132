package dev.bowerbird.evolution.gate.git;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.eclipse.jgit.lib.ObjectId;

/** One path of a snapshot. Its content is read on demand, and as stored: through no filter, and never along a link. */
public record Entry(Kind kind, ObjectId id, Content content) {
    public static final int MOST_BYTES_READ = 4 << 20;

    public enum Kind {
        FILE,
        EXECUTABLE,
        LINK,
        REPOSITORY,
        /** A pipe, a device, or a path that a tree or the index holds twice. */
        OTHER
    }

    public interface Content {
        long size() throws IOException;

        InputStream open() throws IOException;
    }

    public long size() throws IOException {
        return content.size();
    }

    /** No more than {@link #MOST_BYTES_READ}. */
    public byte[] bytes() throws IOException {
        try (InputStream in = content.open()) {
            return in.readNBytes(MOST_BYTES_READ);
        }
    }

    public String text() throws IOException {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    boolean sameAs(Entry other) {
        return kind == other.kind && id.equals(other.id);
    }

    static Entry of(Kind kind, ObjectId id, byte[] bytes) {
        return new Entry(kind, id, new Content() {
            @Override
            public long size() {
                return bytes.length;
            }

            @Override
            public InputStream open() {
                return new ByteArrayInputStream(bytes);
            }
        });
    }

    static Entry withoutContent(Kind kind, ObjectId id) {
        return of(kind, id, new byte[0]);
    }
}
