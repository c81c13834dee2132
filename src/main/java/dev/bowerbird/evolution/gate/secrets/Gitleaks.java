package dev.bowerbird.evolution.gate.secrets;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Program;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.WorkFailedException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Runs gitleaks on copies of the texts under plain names. It never sees the proposal's folder, so no configuration, ignore
 * file or exempted file name of the proposal's can reach it.
 */
final class Gitleaks {
    private static final Duration LIMIT = Duration.ofMinutes(2);
    private static final String CONFIG = """
            [extend]
            useDefault = true
            """;

    private Gitleaks() {}

    /** The first rule that each text breaks, by the text's index. Throws {@link WorkFailedException} if it cannot tell. */
    static Map<Integer, String> scan(Path program, List<String> texts) throws IOException {
        try (Scratch scratch = Scratch.create()) {
            Path folder = Files.createDirectory(scratch.resolve("texts"));
            for (int index = 0; index < texts.size(); index++) {
                // Blank lines keep a text from opening like a PDF or an archive, which gitleaks would skip.
                String text = "\n".repeat(512) + texts.get(index);
                Files.write(folder.resolve(index + ".txt"), text.getBytes(StandardCharsets.UTF_8));
            }
            Path report = scratch.resolve("report.json");
            Program.Result result = Program.run(
                    LIMIT,
                    List.of(
                            program.toString(),
                            "dir",
                            folder.toString(),
                            "--config=" + Files.writeString(scratch.resolve("rules.toml"), CONFIG),
                            "--gitleaks-ignore-path=" + folder,
                            "--ignore-gitleaks-allow",
                            "--redact",
                            "--no-banner",
                            "--exit-code=0",
                            "--report-format=json",
                            "--report-path=" + report));
            if (!result.succeeded() || !Files.exists(report)) {
                throw new WorkFailedException(
                        "gitleaks failed, so nothing can pass: %s. The gate needs version 8.19 or later."
                                .formatted(result.lastError()));
            }
            return rules(Json.mapper().readTree(report.toFile()));
        }
    }

    private static Map<Integer, String> rules(JsonNode report) {
        Map<Integer, String> rules = new TreeMap<>();
        for (JsonNode leak : report) {
            String name = Path.of(leak.path("File").asText()).getFileName().toString();
            rules.putIfAbsent(
                    Integer.valueOf(name.replace(".txt", "")),
                    leak.path("RuleID").asText());
        }
        return rules;
    }
}
