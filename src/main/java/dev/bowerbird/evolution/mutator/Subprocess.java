package dev.bowerbird.evolution.mutator;

import dev.bowerbird.core.Fence;
import dev.bowerbird.core.Program;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.process.Children;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Runs programs with no environment but the one given, and sees that none outlives its time or leaves others behind. */
final class Subprocess {
    /** For the mutator to close its database. */
    private static final Duration GRACE = Duration.ofSeconds(10);

    private static final Duration GLANCE = Duration.ofMillis(250);

    private final Set<Process> running = ConcurrentHashMap.newKeySet();

    /** Blocks. Throws {@link WorkFailedException} when the limit passes. */
    Program.Result run(List<String> command, Map<String, String> environment, Path folder, Duration limit)
            throws IOException {
        Path out = folder.resolve("stdout");
        Path err = folder.resolve("stderr");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        Process process = Children.start(builder);
        running.add(process);
        try {
            process.getOutputStream().close();
            if (!endsWhileWanted(process, limit)) {
                throw new WorkFailedException(
                        "The mutator did not finish within %d minutes and was stopped.".formatted(limit.toMinutes()));
            }
            return new Program.Result(process.exitValue(), text(out), text(err));
        } finally {
            stop(process);
            running.remove(process);
        }
    }

    /** Blocks. */
    void stopAll() {
        running.forEach(Subprocess::stop);
    }

    private static void stop(Process process) {
        if (process.isAlive()) {
            List<ProcessHandle> started = process.descendants().toList();
            process.destroy();
            if (!ends(process, GRACE)) {
                process.destroyForcibly();
            }
            started.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private static boolean endsWhileWanted(Process process, Duration limit) {
        long deadline = System.nanoTime() + limit.toNanos();
        while (!ends(process, GLANCE)) {
            Fence.ofThisThread().check();
            if (System.nanoTime() - deadline >= 0 || Thread.currentThread().isInterrupted()) {
                return false;
            }
        }
        return true;
    }

    private static boolean ends(Process process, Duration limit) {
        try {
            return process.waitFor(limit);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }
}
