package dev.bowerbird.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Json;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Runs the built program in a folder, as a user would. */
public final class PackagedProgram implements Closeable {
    public record Outcome(int exitCode, String out, String err) {
        public JsonNode json() {
            return Json.read(out, JsonNode.class);
        }
    }

    private final Path folder;
    private final Map<String, String> environment =
            new HashMap<>(Map.of("BOWERBIRD_ZONE", "UTC", "BOWERBIRD_OFFLINE", "true"));
    private final List<Process> started = new ArrayList<>();

    public PackagedProgram(Path folder) {
        this.folder = folder;
    }

    public PackagedProgram with(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    public Process start(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(program());
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(log(started.size(), "out").toFile())
                .redirectError(log(started.size(), "err").toFile());
        builder.environment()
                .keySet()
                .removeAll(Set.of("MONGO_URL", "BOWERBIRD_STUDIO", "TRIGGER_TOKEN", "DAILY_VIDEO_BUDGET"));
        builder.environment().putAll(environment);
        started.add(builder.start());
        return started.getLast();
    }

    public Outcome run(String... arguments) throws IOException, InterruptedException {
        Process process = start(arguments);
        assertThat(process.waitFor(Duration.ofMinutes(8))).isTrue();
        int index = started.indexOf(process);
        return new Outcome(
                process.exitValue(), Files.readString(log(index, "out")), Files.readString(log(index, "err")));
    }

    /** The binary under Maven's native profile, and otherwise the jar. */
    private static List<String> program() {
        String binary = System.getProperty("native.image.path");
        if (binary != null) {
            return List.of(binary);
        }
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:+UseSerialGC", "-Xmx448m", "--enable-native-access=ALL-UNNAMED"));
        // Most commands end before the optimising compiler would repay its work.
        command.addAll(List.of("--sun-misc-unsafe-memory-access=allow", "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of(
                "-jar",
                Path.of("target/quarkus-app/quarkus-run.jar").toAbsolutePath().toString()));
        return command;
    }

    private Path log(int index, String stream) {
        return folder.resolve(index + "." + stream);
    }

    @Override
    public void close() {
        for (Process process : started) {
            process.destroy();
            process.onExit().join();
        }
    }
}
