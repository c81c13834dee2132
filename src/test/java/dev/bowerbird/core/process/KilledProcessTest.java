package dev.bowerbird.core.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Scratch;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A small JVM with a temporary file, and a child that reads no pipe and would sleep on. */
class KilledProcessTest {
    @TempDir
    Path temporary;

    private Process parent;

    static final class Parent {
        public static void main(String[] arguments) throws Exception {
            Files.writeString(Scratch.create().resolve("frame"), "half written");
            // From a thread that ends, as a pool's do.
            Thread starter = Thread.ofPlatform().start(() -> {
                try {
                    System.out.println(
                            Children.start(new ProcessBuilder("sleep", "600")).pid());
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
            starter.join();
            System.out.println("started");
            Thread.sleep(Duration.ofMinutes(10));
        }

        private Parent() {}
    }

    private ProcessHandle startAndFindTheChild() throws IOException {
        parent = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.io.tmpdir=" + temporary,
                        "-cp",
                        "target/classes" + File.pathSeparator + "target/test-classes",
                        Parent.class.getName())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        ProcessHandle child = ProcessHandle.of(
                        Long.parseLong(parent.inputReader().readLine()))
                .orElseThrow();
        assertThat(parent.inputReader().readLine()).isEqualTo("started");
        await().until(() -> child.info().command().orElse("").endsWith("sleep"));
        return child;
    }

    @AfterEach
    void stop() {
        if (parent != null) {
            parent.destroyForcibly();
        }
    }

    @Test
    void aStopLeavesNothing() throws IOException {
        ProcessHandle child = startAndFindTheChild();

        parent.destroy();
        parent.onExit().join();

        assertThat(child.isAlive()).isFalse();
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void aKillTakesTheChildAlongAndOnlyThenIsTheFolderAbandoned() throws IOException {
        assumeTrue(Fixtures.TOOLS.onPath("setpriv").isPresent());
        ProcessHandle child = startAndFindTheChild();
        Files.createDirectory(temporary.resolve("bowerbird-process-being-made"));
        assertThat(TemporaryFolder.abandonedIn(temporary)).isEmpty();

        parent.destroyForcibly().onExit().join();

        // One that has ended and waits to be reaped has no command.
        await().until(() -> child.info().command().isEmpty());
        assertThat(TemporaryFolder.abandonedIn(temporary))
                .singleElement()
                .satisfies(folder -> assertThat(folder).isDirectoryRecursivelyContaining("glob:**/frame"));
    }

    @Test
    void aMissingProgramFailsToStart() {
        assertThatThrownBy(() -> Children.start(new ProcessBuilder("no-such-program")))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("no-such-program");
    }
}
