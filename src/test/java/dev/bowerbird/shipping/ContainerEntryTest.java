package dev.bowerbird.shipping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bowerbird.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The images' entry point and the real tini, around a launcher that runs the line it is given. ImageIT has the real one. */
class ContainerEntryTest {
    @TempDir
    Path parent;

    private Shell shell;
    private Path entry;

    @BeforeEach
    void layOutAnImage() throws IOException {
        shell = new Shell(parent).with("BOWERBIRD_CACHE", parent.resolve("tmp/cache"));
        assumeTrue(Fixtures.TOOLS.onPath("tini").isPresent() || System.getenv("CI") != null, "It needs tini");
        Path image = parent.resolve("image");
        entry = Files.createDirectories(image.resolve("bin")).resolve("bowerbird");
        Files.copy(Path.of("scripts/image/bowerbird"), entry, StandardCopyOption.COPY_ATTRIBUTES);
        Files.writeString(Files.createDirectories(image.resolve("tools/voices")).resolve("john.onnx"), "a voice");
        Path launcher = Files.createDirectory(image.resolve("program")).resolve("bowerbird");
        Files.writeString(launcher, "#!/usr/bin/env bash\neval \"$1\"\n");
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
    }

    @AfterEach
    void stop() {
        shell.close();
    }

    @ParameterizedTest
    @CsvSource({
        "1073741824, -Xmx448m",
        "4294967296, -Xmx1024m",
        "68719476736, -Xmx2048m",
        "max, -Xmx448m",
        "9223372036854771712, -Xmx448m"
    })
    void theHeapIsAQuarterOfTheLimitWithinBoundsAndTheOwnerHasTheLastWord(String limit, String heap) throws Exception {
        shell.with("BOWERBIRD_MEMORY_BYTES", limit).with("BOWERBIRD_JAVA_OPTS", "-Xmx3g");

        assertThat(shell.run(entry, "echo $BOWERBIRD_JAVA_OPTS").succeeded().out())
                .isEqualTo(heap + " -Xmx3g\n");
    }

    @Test
    void aVoiceCanBeAddedBesideTheImagesOwnAndOutlivesTheNextCommand() throws Exception {
        shell.run(entry, "echo ' and another' >\"$BOWERBIRD_CACHE/voices/more.onnx\"")
                .succeeded();

        assertThat(shell.run(entry, "cat \"$BOWERBIRD_CACHE\"/voices/*").out()).isEqualTo("a voice and another\n");
        assertThat(parent.resolve("image/tools/voices/more.onnx")).doesNotExist();
    }

    @Test
    void withNowhereToWriteItSaysWhatToMount() throws Exception {
        Files.createFile(parent.resolve("tmp"));

        Shell.Outcome outcome = shell.run(entry, "true");

        assertThat(outcome.exitCode()).isEqualTo(2);
        assertThat(outcome.err()).contains("Mount a writable /tmp");
    }

    @Test
    void anOrphanIsAdoptedAndReapedAndTheSignalToStopIsHandedOn() throws Exception {
        Process container = shell.start(
                entry, "trap 'exit 7' TERM; (sleep 60 & echo $! >pid); mv pid orphan; while sleep 0.1; do :; done");
        await().until(() -> Files.exists(parent.resolve("orphan")));
        long pid = Long.parseLong(Files.readString(parent.resolve("orphan")).strip());
        ProcessHandle orphan = ProcessHandle.of(pid).orElseThrow();
        assertThat(orphan.parent()).contains(container.toHandle());

        orphan.destroy();
        await().until(() -> Files.notExists(Path.of("/proc/" + pid)));

        container.destroy();
        assertThat(shell.end(container).exitCode()).isEqualTo(7);
    }
}
