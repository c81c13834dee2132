package dev.bowerbird.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParsedFileTest {
    @TempDir
    Path folder;

    private final AtomicInteger parses = new AtomicInteger();

    private ParsedFile<String> parsed(Path file) {
        return new ParsedFile<>(file, bytes -> parses.incrementAndGet() + new String(bytes, StandardCharsets.UTF_8));
    }

    @Test
    void anUnchangedFileIsParsedOnce() throws IOException {
        Path file = Files.writeString(folder.resolve("settings"), "a");
        ParsedFile<String> parsed = parsed(file);

        assertThat(List.of(parsed.read(), parsed.read())).containsOnly("1a");
        Files.setLastModifiedTime(file, FileTime.from(Instant.EPOCH));
        assertThat(List.of(parsed.read(), parsed.read())).containsOnly("1a");

        Files.writeString(file, "b");
        assertThat(parsed.read()).isEqualTo("2b");
        Files.delete(file);
        assertThat(parsed.read()).isEqualTo("3");
    }

    @Test
    void anEditThatLeavesTheSizeAndTheTimeAsTheyWereIsSeen() throws IOException {
        FileTime recent = FileTime.from(Instant.now().plusSeconds(60));
        Path file = Files.setLastModifiedTime(Files.writeString(folder.resolve("settings"), "a"), recent);
        ParsedFile<String> parsed = parsed(file);
        assertThat(parsed.read()).isEqualTo("1a");

        Files.setLastModifiedTime(Files.writeString(file, "b"), recent);

        assertThat(parsed.read()).isEqualTo("2b");
    }
}
