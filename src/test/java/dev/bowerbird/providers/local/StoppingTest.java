package dev.bowerbird.providers.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A studio takes a while to shut down, and a model may be reading all that time. */
class StoppingTest {
    private static final int TERMINATED = 143;

    @Test
    void aModelCanReadWhileTheProcessShutsDown(@TempDir Path folder) throws Exception {
        RealModels.get();
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:ErrorFile=" + folder.resolve("crash.log"),
                        "-cp",
                        System.getProperty("java.class.path"),
                        StoppingTest.class.getName())
                .redirectErrorStream(true)
                .start();

        String output = process.inputReader().readAllAsString();

        assertThat(output).contains("read while stopping: 768");
        assertThat(process.waitFor()).as(output).isEqualTo(TERMINATED);
    }

    public static void main(String[] arguments) {
        Embedder embedder = RealModels.embedder();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            int read = 0;
            for (int text = 0; text < 10; text++) {
                read = embedder.meaning("Sentence " + text).direction().length;
            }
            System.out.println("read while stopping: " + read);
        }));
        System.exit(TERMINATED);
    }
}
