package dev.bowerbird.evolution.github;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The project's own workflow files. */
public final class Workflows {
    private static final Path FOLDER = Path.of(".github/workflows");
    private static final YAMLMapper YAML = new YAMLMapper();

    private Workflows() {}

    public static List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString().replace(".yml", ""))
                    .sorted()
                    .toList();
        }
    }

    public static JsonNode read(String name) {
        return yaml(FOLDER.resolve(name + ".yml"));
    }

    /** The steps of all of its jobs, and of the project's own actions that they use. */
    public static List<JsonNode> steps(String name) {
        return read(name)
                .path("jobs")
                .valueStream()
                .flatMap(job -> job.path("steps").valueStream())
                .flatMap(step ->
                        Stream.concat(Stream.of(step), stepsOf(step.path("uses").asText())))
                .toList();
    }

    static JsonNode permissions(String workflow, String job) {
        return read(workflow).path("jobs").path(job).path("permissions");
    }

    private static Stream<JsonNode> stepsOf(String action) {
        return action.startsWith("./")
                ? yaml(Path.of(action, "action.yml")).at("/runs/steps").valueStream()
                : Stream.empty();
    }

    private static JsonNode yaml(Path file) {
        try {
            return YAML.readTree(file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
