package dev.bowerbird.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Vault;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.providers.standin.Reply;
import dev.bowerbird.providers.standin.StandIn;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Invariant 2, on the packaged program: what the mutator's process holds at the moment that it asks its model. */
@EnabledOnOs(OS.LINUX)
class MutatorIT {
    private static final String MODEL_KEY = "the-mutators-own-key";
    private static final String WITHHELD = "withheld";
    private static final List<String> OTHER_SECRETS = List.of(
            "TRIGGER_TOKEN",
            "BOWERBIRD_TOKEN",
            "BOWERBIRD_MUTATOR_TOKEN",
            "BOWERBIRD_PASSWORD",
            "BOWERBIRD_YOUTUBE_CLIENT_SECRET",
            "DIRECTOR_KEY",
            "GITHUB_TOKEN",
            "SOMETHING_UNFORESEEN");

    /** The text is its arguments and every file that it was handed. */
    private record Sight(Map<String, String> environment, Path folder, String text) {}

    @TempDir
    Path folder;

    @Test
    void theMutatorHoldsItsModelsKeyAndTheReadOnlyAddressAndNoOtherSecret() throws IOException, InterruptedException {
        AtomicReference<Sight> seen = new AtomicReference<>();
        StudioFolder studio = new StudioFolder(folder.resolve("studio")).create();
        new Vault(studio, Map.of()).write("some.grant", WITHHELD + "-in-the-vault");
        try (PackagedProgram program = new PackagedProgram(folder).with("MUTATOR_KEY", MODEL_KEY);
                StandIn model = StandIn.start(_ -> {
                    seen.set(lookAtTheMutator());
                    return Reply.error(402, "Out of credit.");
                })) {
            OTHER_SECRETS.forEach(name -> program.with(name, WITHHELD + "-as-" + name));
            Files.writeString(studio.settings(), settings(model));

            PackagedProgram.Outcome outcome = program.run("mutate");

            assertThat(outcome.out()).as(outcome.err()).contains("Out of credit", "No candidate passed");
            assertThat(outcome.exitCode()).isEqualTo(1);
            assertThat(model.requests())
                    .singleElement()
                    .matches(request -> ("Bearer " + MODEL_KEY).equals(request.authorization()));
        }
        Sight sight = seen.get();
        String databasePassword = Files.readString(studio.data().resolve("keys/database-password"))
                .strip();
        assertThat(sight.toString())
                .contains("next_variant")
                .doesNotContain(WITHHELD, databasePassword, studio.root().toString());
        assertThat(sight.text()).doesNotContain(MODEL_KEY, "mongodb://");
        assertThat(sight.environment().get("MONGO_FITNESS_READONLY_URL")).startsWith("mongodb://mutator_ro:");
        assertThat(sight.environment().keySet())
                .allMatch(name -> name.matches("PATH|LD_LIBRARY_PATH|LANG|LC_ALL|TMPDIR|MONGO_FITNESS_READONLY_URL"
                        + "|BOWERBIRD_(MODEL_KEY_1|OFFLINE|CACHE|FFMPEG|MONGOD|PYTHON|ESPEAK|GITLEAKS|FONTS|VOICES)"
                        + "|BOWERBIRD_LOCAL_MODELS"));
        assertThat(sight.folder()).doesNotExist();
    }

    /** With every gene pinned, the gene model has no child to fall back on, and so nothing is rendered. */
    private static String settings(StandIn model) {
        String pins = Genes.ALL.stream()
                .map(gene -> "%s: \"%s\"".formatted(gene.name(), gene.labels().getFirst()))
                .collect(Collectors.joining(", "));
        return """
                models:
                  providers:
                    first: {base_url: "%s", model: stand-in, key_variable: MUTATOR_KEY}
                    second: {base_url: "%s", model: stand-in, key_variable: DIRECTOR_KEY}
                  roles: {default: [], mutator: first, director: second}
                channels: [{id: withheld-channel, genes: {%s}}]
                """.formatted(model.url(), model.url(), pins);
    }

    /** It is a descendant of this test, and the only one with a brief. */
    private static Sight lookAtTheMutator() {
        ProcessHandle mutator = ProcessHandle.current()
                .descendants()
                .filter(process -> process.info().commandLine().orElse("").contains("--brief"))
                .findFirst()
                .orElseThrow();
        Path facts = Path.of("/proc", Long.toString(mutator.pid()));
        try {
            Map<String, String> environment = new HashMap<>();
            for (String variable : Files.readString(facts.resolve("environ")).split("\0", 0)) {
                String[] parts = variable.split("=", 2);
                environment.put(parts[0], parts[1]);
            }
            Path work = facts.resolve("cwd").toRealPath();
            StringBuilder text = new StringBuilder(Files.readString(facts.resolve("cmdline")));
            for (String handed : List.of("brief.json", "models.yaml", "variants")) {
                try (Stream<Path> files = Files.walk(work.resolve(handed))) {
                    for (Path file : files.filter(Files::isRegularFile).toList()) {
                        text.append(Files.readString(file));
                    }
                }
            }
            return new Sight(environment, work, text.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
