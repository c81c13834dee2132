package dev.bowerbird.backup;

import java.io.IOException;
import java.time.Instant;
import java.util.Optional;

/** Where backups lie. Every method blocks, and may be called from several threads. Its name is fit to show. */
interface Storage extends AutoCloseable {
    record Stored(String name, Instant written) {}

    /** It appears whole or not at all. */
    void put(String key, byte[] bytes) throws IOException;

    /** Empty only when the storage answers that there is no such key. */
    Optional<byte[]> get(String key) throws IOException;

    /** All at any depth below the folder, by the last part of their keys. */
    void each(String folder, Visitor<Stored> visitor) throws IOException;

    /** Safe to repeat. */
    void delete(String key) throws IOException;

    @Override
    void close();
}
