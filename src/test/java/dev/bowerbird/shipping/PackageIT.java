package dev.bowerbird.shipping;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.LongForm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The two ways to get Bowerbird: a clone, and the archive that a clone makes. */
class PackageIT {
    private static final Path CHECKOUT = Path.of("").toAbsolutePath();

    @TempDir
    Path parent;

    private Shell shell;

    @BeforeEach
    void goSomewhereElse() throws IOException {
        shell = new Shell(parent.resolve("somewhere else")).with("BOWERBIRD_LOCAL_MODELS", "off");
    }

    @AfterEach
    void stop() {
        shell.close();
    }

    @Test
    void aPackageRunsFromAnyFolderAndThroughALinkWithNothingToBuildWith() throws Exception {
        Path unpacked = shell.assemble(parent.resolve("Bob's tools"));
        Path link = Files.createSymbolicLink(parent.resolve("bowerbird"), unpacked.resolve("bowerbird"));
        shell.with("BOWERBIRD_QUICK_START", "off");

        JsonNode events = shell.run(link, "sky", "--from", "2027-08-01", "--to", "2027-08-03", "--json")
                .json();

        assertThat(events.toString()).contains("solar_eclipse");
        assertThat(unpacked).isDirectoryNotContaining("glob:**/{pom.xml,mvnw,src,.builds}");
        Shell.Outcome refused = shell.run(link, "package");
        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.err()).contains("needs the sources");
    }

    @Test
    void aTrainingThatFailedIsNotRepeatedAndOneThatWasInterruptedIs() throws Exception {
        Path app = Files.createDirectory(parent.resolve("app"));
        Files.createFile(app.resolve("quarkus-run.jar"));
        String script = """
                set -euo pipefail; source "$1/scripts/tools.sh"; source "$1/scripts/start.sh"; app=$2 work=$3
                can_train_trial() { true; }
                train_trial() { eval "$work"; }
                train trial "$1" "$app"
                """;

        for (String work : List.of("kill $BASHPID", "false")) {
            assertThat(shell.run("bash", "-c", script, "-", CHECKOUT, app, work)
                            .succeeded()
                            .err())
                    .contains("preparing a quick start");
        }
        assertThat(shell.run("bash", "-c", script, "-", CHECKOUT, app, "false").err())
                .isEmpty();
    }

    @Test
    void badOptionsAreRefusedBeforeAnythingIsBuiltOrOverwritten() throws Exception {
        for (List<String> words :
                List.of(List.of("--zip"), List.of("-o"), List.of("--folder", ".."), List.of("--folder=" + CHECKOUT))) {
            Shell.Outcome outcome =
                    shell.run(Stream.concat(Stream.of(CHECKOUT + "/bowerbird", "package"), words.stream())
                            .toArray());

            assertThat(outcome.exitCode()).as(outcome.err()).isEqualTo(2);
            assertThat(outcome.err()).contains("bowerbird package --help").doesNotContain("building");
        }
    }

    @Test
    @LongForm
    void aCloneMakesTheDaysVideoAndSoDoesItsArchiveOnceTheCloneIsGone() throws Exception {
        Path clone = parent.resolve("a clone");
        shell.run("git", "clone", "--quiet", publishTheWorkingTree().toUri(), clone)
                .succeeded();
        // So that Maven finds what the tests' own build has fetched.
        shell.with("MAVEN_OPTS", System.getenv().getOrDefault("MAVEN_OPTS", ""));

        makesTheDaysVideo(clone.resolve("bowerbird"), "first");

        String archive = shell.run(clone.resolve("bowerbird"), "package", "--json", "-o", "gift.tar.gz")
                .json()
                .path("archive")
                .asText();
        assertThat(shell.run("git", "-C", clone, "status", "--porcelain").out()).isEmpty();
        shell.run("rm", "-rf", clone).succeeded();
        Path unpacked = Files.createDirectory(parent.resolve("unpacked here"));
        shell.run("tar", "-xzf", archive, "-C", unpacked, "--strip-components=1")
                .succeeded();
        assertThat(unpacked.resolve("app")).isDirectoryNotContaining("glob:**.aot");

        makesTheDaysVideo(unpacked.resolve("bowerbird"), "second");

        Path moved = Files.move(unpacked, parent.resolve("moved"));
        Shell.Outcome quick = shell.with("BOWERBIRD_JAVA_OPTS", "-XX:AOTMode=on")
                .run(moved.resolve("bowerbird"), "--help")
                .succeeded();
        assertThat(quick.err())
                .as("the cache is still good, and is not trained again")
                .isEmpty();
    }

    private Path publishTheWorkingTree() throws IOException, InterruptedException {
        Path origin = parent.resolve("origin.git");
        shell.run("git", "init", "--quiet", "--bare", origin).succeeded();
        String script = "export GIT_DIR=$1 GIT_WORK_TREE=$2; cd \"$2\" && git add --all"
                + " && git -c user.name=Test -c user.email=test@example.org commit --quiet --message=All";
        shell.run("bash", "-c", script, "-", origin, CHECKOUT).succeeded();
        return origin;
    }

    private void makesTheDaysVideo(Path launcher, String studio) throws IOException, InterruptedException {
        Path folder = Files.createDirectory(parent.resolve("somewhere else").resolve(studio));
        Files.writeString(folder.resolve("studio.yaml"), "channels: [{video: {resolution: 180}}]");

        Shell.Outcome run = shell.with("BOWERBIRD_RENDER_CACHE", "off")
                .run(launcher, "run", "--studio", studio, "--date", "2027-08-11", "--budget", "1", "--json");

        JsonNode item = run.json().path("items").path(0);
        assertThat(item.path("disposition").asText()).isEqualTo("in-review");
        assertThat(Path.of(item.path("video").asText())).startsWith(folder).isNotEmptyFile();
        assertThat(run.err()).contains("preparing a quick start").doesNotContain("that failed");
    }
}
