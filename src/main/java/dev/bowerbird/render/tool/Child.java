package dev.bowerbird.render.tool;

import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.process.Children;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A running program that is fed or read through pipes. One that keeps us waiting too long is stopped, and every failure
 * is a {@link WorkFailedException} that names it. Should the JVM be killed, the closed pipes end the program.
 */
public final class Child implements AutoCloseable {
    /** Larger writes gain nothing on a pipe, and cost a native copy of their size. */
    private static final int PIPE_BYTES = 1 << 16;

    private static final Duration WATCH_INTERVAL = Duration.ofMillis(200);

    private final String name;
    private final Duration patience;
    private final Cause cause;
    private final Process process;
    private final Thread errorReader;
    private volatile String complaint = "";
    private volatile @Nullable Long waitingSince;
    private volatile boolean stalled;

    /** Where among its errors a program says what went wrong. */
    enum Cause {
        FIRST_LINE,
        LAST_LINE
    }

    private interface PipeCall<T> {
        T call() throws IOException, InterruptedException;
    }

    /** @param patience the longest that one read, write or wait may take */
    public Child(String name, Duration patience, List<String> command) {
        this(name, patience, command, Cause.LAST_LINE);
    }

    Child(String name, Duration patience, List<String> command, Cause cause) {
        this.cause = cause;
        this.name = name;
        this.patience = patience;
        try {
            process = Children.start(new ProcessBuilder(command));
        } catch (IOException e) {
            throw new WorkFailedException("Could not run %s: %s".formatted(name, e.getMessage()), e);
        }
        errorReader = Thread.ofPlatform().daemon().start(this::readErrors);
        Thread.ofPlatform().daemon().start(this::watch);
    }

    public void write(byte[] bytes) {
        patiently(() -> {
            OutputStream pipe = process.getOutputStream();
            for (int from = 0; from < bytes.length; from += PIPE_BYTES) {
                pipe.write(bytes, from, Math.min(PIPE_BYTES, bytes.length - from));
            }
            pipe.flush();
            return bytes.length;
        });
    }

    /** False when the output ended first. */
    public boolean readFully(byte[] bytes) {
        return patiently(() -> process.getInputStream().readNBytes(bytes, 0, bytes.length) == bytes.length);
    }

    /** The next line of output, which must come. */
    public String readLine() {
        return patiently(() -> {
            String line = process.inputReader(StandardCharsets.UTF_8).readLine();
            if (line == null) {
                throw new IOException("it ended without an answer");
            }
            return line;
        });
    }

    /** Ends the input, and leaves the program to its work. */
    public void endInput() {
        patiently(() -> {
            process.getOutputStream().close();
            return true;
        });
    }

    /** Ends the input and waits for the program to succeed. */
    public void finish() {
        patiently(() -> {
            process.getOutputStream().close();
            if (process.waitFor() != 0) {
                throw new IOException("exit code " + process.exitValue());
            }
            return true;
        });
    }

    @Override
    public void close() {
        kill();
        process.onExit().join();
    }

    private <T> T patiently(PipeCall<T> call) {
        waitingSince = System.nanoTime();
        try {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            return call.call();
        } catch (IOException e) {
            throw failure(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new WorkFailedException(name + " was interrupted.", e);
        } finally {
            waitingSince = null;
        }
    }

    private WorkFailedException failure(IOException problem) {
        if (stalled) {
            return new WorkFailedException(
                    "%s did nothing for %d seconds and was stopped.".formatted(name, patience.toSeconds()), problem);
        }
        try {
            errorReader.join(Duration.ofSeconds(2));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        String reason = complaint.isEmpty() ? problem.getMessage() : complaint;
        return new WorkFailedException("%s failed: %s".formatted(name, reason), problem);
    }

    private void readErrors() {
        try (BufferedReader errors = process.errorReader(StandardCharsets.UTF_8)) {
            for (String line = errors.readLine(); line != null; line = errors.readLine()) {
                if (!line.isBlank() && (cause == Cause.LAST_LINE || complaint.isEmpty())) {
                    complaint = line.strip();
                }
            }
        } catch (IOException closed) {
            // Stopping the program closes this pipe; what it said before that is kept.
        }
    }

    private void watch() {
        try {
            while (!process.waitFor(WATCH_INTERVAL)) {
                Long since = waitingSince;
                if (since != null && System.nanoTime() - since > patience.toNanos()) {
                    stalled = true;
                    kill();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void kill() {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }
}
