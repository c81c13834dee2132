package dev.bowerbird.backup;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Reads {@link Pages} in order, with one page of each level in memory. */
final class PageReader {
    interface Source {
        /** No bytes, to pass over the page and all below it. */
        byte[] page(String name) throws IOException;
    }

    private final Source source;
    private final @Nullable PageReader above;
    private @Nullable String top;
    private ByteBuffer page = ByteBuffer.allocate(0);

    PageReader(Source source, Pages pages) {
        this.source = source;
        this.above = pages.height() == 0 ? null : new PageReader(source, pages.names());
        this.top = pages.top();
    }

    /** Null after the last. */
    byte @Nullable [] next() throws IOException {
        while (!page.hasRemaining()) {
            String name = nextPage();
            if (name == null) {
                return null;
            }
            page = ByteBuffer.wrap(source.page(name));
        }
        byte[] record = new byte[page.getInt()];
        page.get(record);
        return record;
    }

    void each(Visitor<byte[]> visitor) throws IOException {
        for (byte[] record = next(); record != null; record = next()) {
            visitor.visit(record);
        }
    }

    private @Nullable String nextPage() throws IOException {
        if (above != null) {
            byte[] name = above.next();
            return name == null ? null : new String(name, StandardCharsets.UTF_8);
        }
        String only = top;
        top = null;
        return only;
    }
}
