package dev.bowerbird.backup;

import dev.bowerbird.core.Hashes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a sequence of records into {@link Pages}. A record's key decides whether a page ends after it, and not its place
 * in the sequence, so a record that is added or changed leaves the other pages as they were.
 */
final class PageWriter {
    private static final int BYTES_OF_NAMES = 8 << 10;
    private static final int LONGEST_IN_USUAL = 4;

    private final PieceWriter pieces;
    private final int usualBytes;
    private final int bytesOfNames;
    private final ByteArrayOutputStream page = new ByteArrayOutputStream();
    private @Nullable PageWriter above;

    PageWriter(PieceWriter pieces, int usualBytes) {
        this(pieces, usualBytes, BYTES_OF_NAMES);
    }

    PageWriter(PieceWriter pieces, int usualBytes, int bytesOfNames) {
        this.bytesOfNames = bytesOfNames;
        this.pieces = pieces;
        this.usualBytes = usualBytes;
    }

    void add(String key, byte[] record) throws IOException {
        page.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(record.length).array());
        page.writeBytes(record);
        if (Math.floorMod(Hashes.seed(key), usualBytes) < record.length
                || page.size() >= LONGEST_IN_USUAL * usualBytes) {
            turnPage();
        }
    }

    Pages finish() throws IOException {
        PageWriter names = above;
        if (names == null) {
            return new Pages(pieces.add(page.toByteArray(), true), 0);
        }
        if (page.size() > 0) {
            turnPage();
        }
        Pages upper = names.finish();
        return new Pages(upper.top(), upper.height() + 1);
    }

    private void turnPage() throws IOException {
        String name = pieces.add(page.toByteArray(), true);
        page.reset();
        if (above == null) {
            above = new PageWriter(pieces, bytesOfNames, bytesOfNames);
        }
        above.add(name, name.getBytes(StandardCharsets.UTF_8));
    }
}
