package dev.bowerbird.production.stock;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WholeFiles;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps the collections' answers and files in {@code data/stock}, and counts the searches. Every method blocks. */
@Singleton
public final class StockCache {
    /** A licence or a deletion notice that changes is seen after this long at most. */
    private static final Duration ANSWERS_KEPT = Duration.ofDays(7);

    private static final Duration FILES_KEPT = Duration.ofDays(30);
    private static final long MOST_BYTES = 500_000_000;

    private record Entry(Path file, Instant written, long bytes) {}

    private final Path answers;
    private final Path files;
    private final Path counts;
    private final Clock clock;
    private final long mostBytes;

    @Inject
    public StockCache(StudioFolder studio, Clock clock) {
        this(studio, clock, MOST_BYTES);
    }

    StockCache(StudioFolder studio, Clock clock, long mostBytes) {
        Path folder = studio.data().resolve("stock");
        this.answers = folder.resolve("answers");
        this.files = folder.resolve("files");
        this.counts = folder.resolve("searches");
        this.clock = clock;
        this.mostBytes = mostBytes;
    }

    /** One that is damaged counts as absent. */
    Optional<JsonNode> answer(String request) {
        try {
            Optional<Path> kept = fresh(answers.resolve(Hashes.of(request)), ANSWERS_KEPT);
            return kept.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Json.mapper().readTree(kept.get().toFile())).filter(JsonNode::isObject);
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    void keepAnswer(String request, byte[] answer) throws IOException {
        write(answers.resolve(Hashes.of(request)), answer);
    }

    Optional<Path> file(String address) {
        return fresh(files.resolve(Hashes.of(address)), FILES_KEPT);
    }

    Path keepFile(String address, byte[] bytes) throws IOException {
        return write(files.resolve(Hashes.of(address)), bytes);
    }

    /** Counts one more search, unless that would pass a ration. The count outlasts the process. */
    synchronized boolean admit(String service, List<Catalogue.Ration> rations) throws IOException {
        if (rations.isEmpty()) {
            return true;
        }
        Path log = counts.resolve(service);
        long now = clock.instant().getEpochSecond();
        long longest = rations.stream()
                .mapToLong(ration -> ration.period().toSeconds())
                .max()
                .orElse(0);
        List<Long> times = (Files.exists(log) ? Files.readString(log, StandardCharsets.ISO_8859_1) : "")
                .lines()
                .filter(line -> line.matches("\\d{1,18}"))
                .map(Long::parseLong)
                .filter(time -> time > now - longest)
                .toList();
        for (Catalogue.Ration ration : rations) {
            if (times.stream()
                            .filter(time -> time > now - ration.period().toSeconds())
                            .count()
                    >= ration.searches()) {
                return false;
            }
        }
        WholeFiles.write(
                log,
                Stream.concat(times.stream(), Stream.of(now))
                        .map(String::valueOf)
                        .collect(Collectors.joining("\n")));
        return true;
    }

    private Optional<Path> fresh(Path file, Duration kept) {
        return Optional.of(file).filter(_ -> entry(file).written().plus(kept).isAfter(clock.instant()));
    }

    private synchronized Path write(Path file, byte[] bytes) throws IOException {
        makeRoom(bytes.length);
        Files.createDirectories(file.getParent());
        Path part = Files.write(file.resolveSibling(file.getFileName() + "." + UUID.randomUUID()), bytes);
        Files.setLastModifiedTime(part, FileTime.from(clock.instant()));
        return Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Deletes what is too old, and then the oldest until the rest is within the limit. */
    private void makeRoom(long wanted) throws IOException {
        List<Entry> newestFirst = Stream.of(answers, files)
                .flatMap(
                        folder -> Stream.ofNullable(folder.toFile().listFiles()).flatMap(Stream::of))
                .map(file -> entry(file.toPath()))
                .sorted(Comparator.comparing(Entry::written).reversed())
                .toList();
        long total = wanted;
        for (Entry entry : newestFirst) {
            Duration kept = entry.file().startsWith(answers) ? ANSWERS_KEPT : FILES_KEPT;
            boolean stale = entry.written().plus(kept).isBefore(clock.instant());
            total += stale ? 0 : entry.bytes();
            if (stale || total > mostBytes) {
                Files.deleteIfExists(entry.file());
            }
        }
    }

    /** A file that is not there was written in 1970. */
    private static Entry entry(Path file) {
        return new Entry(
                file,
                Instant.ofEpochMilli(file.toFile().lastModified()),
                file.toFile().length());
    }
}
