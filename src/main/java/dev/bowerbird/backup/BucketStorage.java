package dev.bowerbird.backup;

import dev.bowerbird.providers.bucket.Bucket;
import dev.bowerbird.providers.bucket.BucketSettings;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/** The part of a bucket that holds backups. Renders may use the rest. */
final class BucketStorage implements Storage {
    private static final String HOME = "backups/";

    private final BucketSettings settings;
    private final Bucket bucket;

    BucketStorage(BucketSettings settings) {
        this.settings = settings;
        this.bucket = new Bucket(settings);
    }

    @Override
    public void put(String key, byte[] bytes) {
        bucket.put(HOME + key, bytes);
    }

    @Override
    public Optional<byte[]> get(String key) throws IOException {
        try (InputStream content = bucket.open(HOME + key).orElse(null)) {
            return Optional.ofNullable(content == null ? null : content.readNBytes(Archive.LARGEST_OBJECT));
        }
    }

    @Override
    public void each(String folder, Visitor<Stored> visitor) throws IOException {
        try {
            bucket.each(HOME + folder + "/", found -> {
                try {
                    visitor.visit(new Stored(found.key().substring(found.key().lastIndexOf('/') + 1), found.written()));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    @Override
    public void delete(String key) {
        bucket.delete(HOME + key);
    }

    @Override
    public void close() {
        bucket.close();
    }

    @Override
    public String toString() {
        return settings.toString();
    }
}
