package dev.bowerbird.core;

import dev.bowerbird.core.process.Children;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Runs an outside program to its end, within a time limit. No shell is involved, so arguments stay text. */
public final class Program {
    private Program() {}

    public record Result(int exitCode, String out, String err) {
        public boolean succeeded() {
            return exitCode == 0;
        }

        /** The line in which most programs say why they gave up. */
        public String lastError() {
            return err.strip().lines().reduce((earlier, later) -> later).orElse("exit code " + exitCode);
        }
    }

    /** Blocks. Throws {@link WorkFailedException} when the program cannot start or passes the limit. */
    public static Result run(Duration limit, List<String> command) {
        String name = Path.of(command.getFirst()).getFileName().toString();
        try (Scratch scratch = Scratch.create()) {
            Path out = scratch.resolve("out");
            Path err = scratch.resolve("err");
            Process process = Children.start(
                    new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile()));
            try {
                process.getOutputStream().close();
                if (!process.waitFor(limit)) {
                    throw new WorkFailedException(
                            "%s did not finish within %d seconds and was stopped.".formatted(name, limit.toSeconds()));
                }
            } finally {
                process.destroyForcibly();
            }
            return new Result(process.exitValue(), text(out), text(err));
        } catch (IOException e) {
            throw new WorkFailedException("Could not run %s: %s".formatted(name, e.getMessage()), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new WorkFailedException(name + " was interrupted.", e);
        }
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }
}
