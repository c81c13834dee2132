package dev.bowerbird.backup;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WholeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** What a studio keeps of its own backups, in {@code data/backups}. No backup holds it. */
record BackupFiles(StudioFolder studio) {
    private static final String LINEAGE = "lineage.json";

    Path folder() {
        return studio.data().resolve("backups");
    }

    Path resolve(String name) {
        return folder().resolve(name);
    }

    /** Empty when it is missing or damaged. */
    <T> Optional<T> read(String name, Class<T> type) throws IOException {
        try {
            return Optional.ofNullable(Json.mapper().readValue(Files.readAllBytes(resolve(name)), type));
        } catch (NoSuchFileException | JsonProcessingException none) {
            return Optional.empty();
        }
    }

    void write(String name, Object value) throws IOException {
        WholeFiles.write(resolve(name), Json.write(value));
    }

    /** Whether this folder has been backed up or restored, and so is no new disk. */
    boolean hasLineage() {
        return Files.exists(resolve(LINEAGE));
    }

    /** Empty unless the folder and the database agree on it. */
    Optional<Lineage> lineage(StudioDatabase database) throws IOException {
        Optional<String> writer = database.writer();
        return read(LINEAGE, Lineage.class).filter(lineage -> writer.equals(Optional.of(lineage.writer())));
    }

    Lineage keep(Lineage lineage, StudioDatabase database) throws IOException {
        write(LINEAGE, lineage);
        database.keepWriter(lineage.writer());
        return lineage;
    }
}
