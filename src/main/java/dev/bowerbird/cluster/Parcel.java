package dev.bowerbird.cluster;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.providers.bucket.Bucket;
import dev.bowerbird.render.Take;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/**
 * The objects of one render, under {@code renders/NAME/}. In each direction the files go first and the JSON that lists
 * them last, and whoever fetches checks their hashes. Every method blocks.
 */
record Parcel(Bucket bucket, String name) {
    static final String FOLDER = "renders/";

    private static final String ORDER = "order.json";
    private static final String RESULT = "result.json";
    private static final String PROGRESS = "progress";
    private static final int LARGEST_TEXT = 16 << 20;

    /** The video is named by its hash. */
    @RegisterForReflection
    record Result(String video, Take take) {
        Result {
            Objects.requireNonNull(video);
            Objects.requireNonNull(take);
        }
    }

    /** Deletes the renders to which nothing has been written since then. */
    static void discardOlder(Bucket bucket, Instant since) {
        bucket.list(FOLDER).stream()
                .collect(Collectors.groupingBy(stored -> stored.key().split("/", -1)[1]))
                .forEach((name, objects) -> {
                    if (Order.isName(name)
                            && objects.stream()
                                    .allMatch(stored -> stored.written().isBefore(since))) {
                        objects.forEach(stored -> bucket.delete(stored.key()));
                    }
                });
    }

    void sendOrder(Order order, Path mediaFolder) throws IOException {
        for (Order.Medium medium : order.media()) {
            bucket.put(fileKey(medium.sha256()), mediaFolder.resolve(medium.file()));
        }
        put(ORDER, order.json());
    }

    boolean hasOrder() {
        return bucket.has(key(ORDER));
    }

    /** Throws {@link BadInputException} when no other try could do better. */
    Order fetchOrder(Path mediaFolder) throws IOException {
        String json =
                text(ORDER).orElseThrow(() -> new BadInputException("The bucket has no order for %s.".formatted(name)));
        if (!Order.nameOf(json).equals(name)) {
            throw new BadInputException("The order for %s was changed in the bucket.".formatted(name));
        }
        if (Json.mapper().readTree(json).path("format").asInt() > Order.FORMAT) {
            throw new BadInputException("The order is from a newer Bowerbird. Give the Jobs the studio's image.");
        }
        Order order = Json.read(json, Order.class);
        for (Order.Medium medium : order.media()) {
            if (!Order.isPlainName(medium.file())) {
                throw new BadInputException("The order names a file outside its folder.");
            }
            fetch(medium.sha256(), mediaFolder.resolve(medium.file()));
        }
        return order;
    }

    void sendResult(Path video, Take take) throws IOException {
        Result result = new Result(Hashes.of(video), take);
        bucket.put(fileKey(result.video()), video);
        put(RESULT, Json.mapper().writeValueAsString(result));
    }

    boolean hasResult() {
        return bucket.has(key(RESULT));
    }

    /** Empty when there is none. Throws {@link DamagedException} when it will never be of use. */
    Optional<Take> fetchResult(Path video) throws IOException {
        Optional<String> json = text(RESULT);
        if (json.isEmpty()) {
            return Optional.empty();
        }
        try {
            Result result = Optional.ofNullable(Json.mapper().readValue(json.get(), Result.class))
                    .orElseThrow(DamagedException::new);
            fetch(result.video(), video);
            return Optional.of(result.take());
        } catch (JsonProcessingException unreadable) {
            throw new DamagedException();
        }
    }

    void sendProgress(int percent) {
        put(PROGRESS, Integer.toString(percent));
    }

    /** From 0 to 1. Empty until the worker has said, and while the storage is down, which need not end the wait. */
    OptionalDouble progress() {
        try {
            return text(PROGRESS).filter(percent -> percent.matches("\\d{1,2}")).stream()
                    .mapToDouble(percent -> Integer.parseInt(percent) / 100.0)
                    .findFirst();
        } catch (IOException | WorkFailedException outage) {
            return OptionalDouble.empty();
        }
    }

    /** The result goes first, so that a discarding that is cut short leaves none without its video. */
    void discard() {
        bucket.delete(key(RESULT));
        bucket.delete(key(ORDER));
        bucket.list(key("")).forEach(stored -> bucket.delete(stored.key()));
    }

    private void fetch(String sha256, Path file) throws IOException {
        if (!sha256.matches("[0-9a-f]{64}")
                || !bucket.download(fileKey(sha256), file)
                || !Hashes.of(file).equals(sha256)) {
            throw new DamagedException();
        }
    }

    private void put(String object, String text) {
        bucket.put(key(object), text.getBytes(StandardCharsets.UTF_8));
    }

    private Optional<String> text(String object) throws IOException {
        try (InputStream content = bucket.open(key(object)).orElse(null)) {
            return Optional.ofNullable(
                    content == null ? null : new String(content.readNBytes(LARGEST_TEXT), StandardCharsets.UTF_8));
        }
    }

    private String fileKey(String sha256) {
        return key("files/" + sha256);
    }

    private String key(String object) {
        return FOLDER + name + "/" + object;
    }

    static final class DamagedException extends WorkFailedException {
        DamagedException() {
            super("A file of the render is missing from the bucket, or damaged there.");
        }
    }
}
