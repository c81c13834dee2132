package dev.bowerbird.backup;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Stores the pieces of one backup, but for those that the archive has already. */
final class PieceWriter implements Closeable {
    private final Archive archive;
    private final NameSet stored = new NameSet();
    private final Transfers transfers = new Transfers();
    private final AtomicLong added = new AtomicLong();

    /** It asks the storage what is there, so a piece that was lost is written again. */
    PieceWriter(Archive archive) throws IOException {
        this.archive = archive;
        try {
            archive.eachPiece(piece -> stored.add(piece.name()));
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Gives its name at once. It is stored for sure only after {@link #flush()}. */
    String add(byte[] piece, boolean compress) throws IOException {
        String name = archive.nameOf(piece);
        if (stored.add(name)) {
            transfers.start(() -> added.addAndGet(archive.addPiece(name, piece, compress)));
        }
        return name;
    }

    boolean hasAll(List<String> names) throws IOException {
        for (String name : names) {
            if (!stored.contains(name)) {
                return false;
            }
        }
        return true;
    }

    void flush() throws IOException {
        transfers.awaitAll();
    }

    long bytesAdded() {
        return added.get();
    }

    @Override
    public void close() throws IOException {
        try (stored) {
            transfers.close();
        }
    }
}
