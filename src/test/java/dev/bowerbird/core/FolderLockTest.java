package dev.bowerbird.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderLockTest {
    private static final int ROUNDS = 100;

    /** Counts up in a file, once the other process is there too. */
    static final class Counter {
        public static void main(String[] arguments) throws IOException, InterruptedException {
            StudioFolder studio = new StudioFolder(Path.of(arguments[0]));
            Files.createFile(studio.root().resolve(arguments[1]));
            while (!Files.exists(studio.root().resolve(arguments[2]))) {
                Thread.sleep(5);
            }
            Path count = studio.root().resolve("count");
            for (int round = 0; round < ROUNDS; round++) {
                try (var _ = FolderLock.take(studio, "count")) {
                    int seen = Integer.parseInt(Files.readString(count));
                    Thread.sleep(1);
                    Files.writeString(count, Integer.toString(seen + 1));
                }
            }
        }
    }

    @Test
    void twoProcessesLoseNoneOfEachOthersChanges(@TempDir Path folder) throws Exception {
        Path count = Files.writeString(folder.resolve("count"), "0");

        for (Process counter : List.of(counter(folder, "one", "two"), counter(folder, "two", "one"))) {
            assertThat(counter.waitFor()).isZero();
        }

        assertThat(count).hasContent(Integer.toString(2 * ROUNDS));
    }

    private static Process counter(Path folder, String name, String other) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        "target/classes:target/test-classes",
                        Counter.class.getName(),
                        folder.toString(),
                        name,
                        other)
                .start();
    }
}
