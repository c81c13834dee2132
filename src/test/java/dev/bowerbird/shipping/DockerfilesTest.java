package dev.bowerbird.shipping;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a linter cannot know about the Dockerfiles, and only an engine would otherwise find. */
class DockerfilesTest {
    private static List<String> instructions(String file) throws IOException {
        return Files.readString(Path.of(file))
                .replace("\\\n", " ")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }

    private static List<String> lastStage(String file) throws IOException {
        List<String> all = instructions(file);
        return all.subList(all.lastIndexOf("FROM base"), all.size());
    }

    @Test
    void bothImagesAreRunInTheSameWay() throws IOException {
        assertThat(lastStage("Dockerfile"))
                .isEqualTo(lastStage("Dockerfile.native"))
                .contains("EXPOSE 7860", "ENTRYPOINT [\"bowerbird\"]", "CMD [\"serve\"]")
                .filteredOn(line -> line.matches("(VOLUME|USER|RUN) .*"))
                .containsExactly("VOLUME /studio");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Dockerfile", "Dockerfile.native"})
    void rootOnlyInstallsPackagesAndEveryOtherStepIsAScriptOfTheProject(String file) throws IOException {
        boolean root = true;
        for (String line : instructions(file)) {
            if (line.startsWith("FROM ")) {
                root = !line.matches("FROM (base|tools)\\b.*");
            } else if (line.startsWith("USER ")) {
                assertThat(line).isEqualTo("USER 1000:1000");
                root = false;
            } else if (line.startsWith("RUN ") && root) {
                assertThat(line).startsWith("RUN apt-get update");
            } else if (line.startsWith("RUN ")) {
                String script =
                        line.split(" ", -1)[1].replace("/steps/", "scripts/").replace("/tmp/source/", "");
                assertThat(Path.of(script)).isRelative().isExecutable();
            }
        }
        assertThat(instructions(file)).containsSequence("USER 1000:1000", "FROM base AS tools");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Dockerfile", "Dockerfile.native"})
    void whatIsCopiedIsThereAndIsNotIgnored(String file) throws IOException {
        assertThat(instructions(file))
                .filteredOn(line -> line.startsWith("COPY ") && !line.contains("--from=") && !line.contains(" . "))
                .isNotEmpty()
                .map(line -> Path.of(line.replaceFirst("COPY (--\\S+ )*(\\S+) .*", "$2")))
                .allSatisfy(source -> {
                    assertThat(source).exists();
                    assertThat(context()).anyMatch(source::startsWith);
                });
    }

    @Test
    void theContextIsEnoughForAPackageAndHoldsNoStudio(@TempDir Path parent) throws Exception {
        assertThat(instructions(".dockerignore").getFirst()).isEqualTo("*");
        assertThat(context())
                .contains("pom.xml", "mvnw", ".mvn", "src/main", "variants")
                .doesNotContain("studio", ".env");
        try (Shell shell = new Shell(parent)) {
            for (String name : context()) {
                Files.createDirectories(parent.resolve(name).getParent());
                Files.copy(Path.of(name), parent.resolve(name));
            }
            shell.run("cp", "-R", Path.of("scripts").toAbsolutePath(), parent).succeeded();
            shell.run("bash", "-c", "set -eu; root=.; source scripts/build.sh; lay_out package")
                    .succeeded();
        }
    }

    private static List<String> context() throws IOException {
        return instructions(".dockerignore").stream()
                .filter(line -> line.startsWith("!"))
                .map(line -> line.substring(1))
                .toList();
    }
}
