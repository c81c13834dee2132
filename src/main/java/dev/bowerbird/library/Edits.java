package dev.bowerbird.library;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WholeFiles;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The owner's edits, in {@code library-edits.yaml}. A change reads and writes it under the library's {@code FolderLock}. */
final class Edits {
    private static final int FORMAT = 1;
    private static final String HEADING = """
            # Subjects, credits and exclusions from the library page and the library command.
            # They count over credits.csv and over what a file says of itself. Comments here are not kept.
            """;
    private static final YAMLMapper YAML = YAMLMapper.builder()
            .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER, YAMLGenerator.Feature.SPLIT_LINES)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    @RegisterForReflection
    record Content(int format, @Nullable Map<String, @Nullable FileEdit> files) {}

    private final Path file;
    private final SortedMap<String, FileEdit> edits = new TreeMap<>();

    /** Throws {@link BadInputException} when the file cannot be understood, since it may hold an exclusion. */
    Edits(StudioFolder studio, LibraryFiles present) throws IOException {
        this.file = studio.root().resolve("library-edits.yaml");
        stored().forEach((path, edit) -> edits.put(path, Objects.requireNonNullElse(edit, FileEdit.NONE)));
        for (String path : List.copyOf(edits.keySet())) {
            if (!present.stamps().containsKey(path)) {
                follow(path, studio.library(), present);
            }
        }
    }

    FileEdit of(String path) {
        return edits.getOrDefault(path, FileEdit.NONE);
    }

    void save(String path, FileEdit edit) throws IOException {
        edits.put(path, edit);
        edits.values().removeIf(FileEdit::saysNothing);
        WholeFiles.write(file, HEADING + YAML.writeValueAsString(new Content(FORMAT, edits)));
    }

    /** A file that is renamed or moved must not come back into use, or become the owner's own, by that. */
    private void follow(String oldPath, Path library, LibraryFiles present) throws IOException {
        FileEdit edit = of(oldPath);
        String content = edit.content();
        if (content == null) {
            return;
        }
        for (String path : present.stamps().keySet()) {
            if (!edits.containsKey(path) && Fingerprints.matches(content, library.resolve(path), present.bytes(path))) {
                edits.put(path, edit);
                edits.remove(oldPath);
            }
        }
    }

    private Map<String, @Nullable FileEdit> stored() throws IOException {
        try {
            JsonNode tree = Files.exists(file) ? YAML.readTree(file.toFile()) : YAML.missingNode();
            if (tree.isMissingNode() || tree.isNull()) {
                return Map.of();
            }
            if (tree.path("format").asInt(FORMAT) > FORMAT) {
                throw new BadInputException(file + " was written by a newer Bowerbird. Upgrade to open it.");
            }
            return Objects.requireNonNullElse(
                    YAML.readValue(file.toFile(), Content.class).files(), Map.of());
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            throw new BadInputException(
                    "%s cannot be read near line %d. Mend it, or delete it to drop the library's edits."
                            .formatted(file, line),
                    e);
        }
    }
}
