package dev.bowerbird.shipping;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.Fixtures;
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
import java.util.stream.Stream;

/** Runs programs in a folder, offline and with none of the developer's settings. Closing it ends those that still run. */
final class Shell implements Closeable {
    record Outcome(int exitCode, String out, String err) {
        Outcome succeeded() {
            assertThat(exitCode).as(err).isZero();
            return this;
        }

        JsonNode json() {
            return Json.read(succeeded().out, JsonNode.class);
        }
    }

    private final Path folder;
    private final List<String> prefix;
    private final List<Process> started = new ArrayList<>();
    private final Map<Process, Path> logs = new HashMap<>();
    private final Map<String, String> environment = new HashMap<>(Map.of(
            "PATH", System.getenv("PATH"),
            "HOME", System.getProperty("user.home"),
            "JAVA_HOME", System.getProperty("java.home"),
            "BOWERBIRD_CACHE", Fixtures.TOOLS.cache().toString(),
            "BOWERBIRD_OFFLINE", "true",
            "BOWERBIRD_ZONE", "UTC"));

    /** @param prefix goes before each command */
    Shell(Path folder, String... prefix) throws IOException {
        this.folder = Files.createDirectories(folder);
        this.prefix = List.of(prefix);
    }

    /** A package of what Maven built for the tests, laid out as {@code bowerbird package} does it. */
    Path assemble(Path target) throws IOException, InterruptedException {
        String script =
                "set -eu; root=$1; source \"$root/scripts/build.sh\"; assemble \"$root/target/quarkus-app\" \"$2\"";
        run("bash", "-c", script, "-", Path.of("").toAbsolutePath(), target).succeeded();
        return target;
    }

    Shell with(String variable, Object value) {
        environment.put(variable, value.toString());
        return this;
    }

    Process start(Object... words) throws IOException {
        Path log = Files.createTempFile(folder, "log", "");
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(prefix.stream(), Stream.of(words).map(Object::toString))
                                .toList())
                .directory(folder.toFile())
                .redirectOutput(log.toFile())
                .redirectError(Path.of(log + ".err").toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        Process process = builder.start();
        started.add(process);
        logs.put(process, log);
        return process;
    }

    Outcome run(Object... words) throws IOException, InterruptedException {
        return end(start(words));
    }

    Outcome end(Process process) throws IOException, InterruptedException {
        assertThat(process.waitFor(Duration.ofMinutes(15))).isTrue();
        Path log = logs.get(process);
        return new Outcome(process.exitValue(), Files.readString(log), Files.readString(Path.of(log + ".err")));
    }

    @Override
    public void close() {
        for (Process process : started) {
            process.destroy();
            process.onExit().join();
        }
    }
}
