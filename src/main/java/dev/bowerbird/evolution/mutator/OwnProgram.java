package dev.bowerbird.evolution.mutator;

import dev.bowerbird.core.WorkFailedException;
import io.quarkus.runtime.ImageMode;
import java.io.File;
import java.nio.file.Path;
import java.util.List;

/** How to start this very program again. The JVM's own options are not passed on, since they may hold secrets. */
final class OwnProgram {
    private OwnProgram() {}

    /** The child keeps its temporary files in the given folder, so that they go with it even if it is killed. */
    static List<String> command(Path temporary) {
        String temporaryFolder = "-Djava.io.tmpdir=" + temporary;
        if (ImageMode.current() == ImageMode.NATIVE_RUN) {
            return List.of(
                    ProcessHandle.current().info().command().orElseThrow(OwnProgram::notPackaged), temporaryFolder);
        }
        String jar = System.getProperty("java.class.path", "");
        if (!jar.endsWith("quarkus-run.jar") || jar.contains(File.pathSeparator)) {
            throw notPackaged();
        }
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-Xmx448m",
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                temporaryFolder,
                "-jar",
                Path.of(jar).toAbsolutePath().toString());
    }

    private static WorkFailedException notPackaged() {
        return new WorkFailedException("The mutator needs the packaged program. Start the studio with ./bowerbird.");
    }
}
