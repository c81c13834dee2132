package dev.bowerbird.render.speech;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.WorkFailedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A Piper voice in the voices folder. */
record VoiceModel(String name, Path file) {
    private static final String DEFAULT = "en_US-john-medium";
    private static final String EXTENSION = ".onnx";

    /** The default voice first, then by name. */
    static List<VoiceModel> installed(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(EXTENSION))
                    .map(file -> new VoiceModel(file.getFileName().toString().replaceFirst("\\.onnx$", ""), file))
                    .filter(model -> Files.isRegularFile(model.settings()))
                    .sorted(Comparator.comparing((VoiceModel model) -> !model.name.equals(DEFAULT))
                            .thenComparing(VoiceModel::name))
                    .toList();
        } catch (IOException e) {
            throw new WorkFailedException("The voices in %s could not be listed.".formatted(folder), e);
        }
    }

    /** Undetermined, with an empty language code, when the voice's settings are damaged. */
    Locale language() {
        try {
            JsonNode settings = Json.mapper().readTree(settings().toFile());
            String tag = settings.at("/language/code")
                    .asText(settings.at("/espeak/voice").asText());
            return Locale.forLanguageTag(tag.replace('_', '-'));
        } catch (IOException damaged) {
            return Locale.ROOT;
        }
    }

    boolean speaks(Locale wanted) {
        return language().getLanguage().equals(wanted.getLanguage());
    }

    /** Changes when the model or its settings are replaced. The model is too large to read for this. */
    String identity() throws IOException {
        return "%s %d %s %s".formatted(name, Files.size(file), Files.getLastModifiedTime(file), Hashes.of(settings()));
    }

    private Path settings() {
        return file.resolveSibling(file.getFileName() + ".json");
    }
}
