package dev.bowerbird.core.process;

import dev.bowerbird.core.Tools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Starts programs that must not outlive this one. They are killed when it exits and, where util-linux's {@code setpriv}
 * is at hand, by the kernel when it is killed.
 */
public final class Children {
    private static final Duration TIME_TO_DIE = Duration.ofSeconds(2);

    private static @Nullable Children instance;

    private final Tools tools = Tools.fromEnvironment();
    private final Set<Process> running = ConcurrentHashMap.newKeySet();

    /** The kernel signals a child when the thread that started it ends, so this one never does. */
    private final ExecutorService parent = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("children").daemon().factory());

    private final List<String> tether = tether(tools);
    private boolean stopped;

    private Children() {}

    public static Process start(ProcessBuilder builder) throws IOException {
        Children children = instance();
        try {
            return CompletableFuture.supplyAsync(() -> children.spawn(builder), children.parent)
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof UncheckedIOException failure ? failure.getCause() : new IOException(e);
        }
    }

    /** Kills them and all that they started, and starts no more. Blocks. */
    public static void stopAll() {
        started().ifPresent(Children::stop);
    }

    private static synchronized Children instance() {
        if (instance == null) {
            instance = new Children();
            Exit.at(Exit.Stage.CHILDREN, Children::stopAll);
        }
        return instance;
    }

    private static synchronized Optional<Children> started() {
        return Optional.ofNullable(instance);
    }

    private synchronized Process spawn(ProcessBuilder builder) {
        List<String> command = List.copyOf(builder.command());
        try {
            if (stopped) {
                throw new IOException("the studio is stopping");
            }
            // A program that is missing fails here, and not as an exit code of setpriv.
            if (exists(command.getFirst())) {
                builder.command(Stream.concat(tether.stream(), command.stream()).toList());
            }
            Process process = builder.start();
            running.removeIf(earlier -> !earlier.isAlive());
            running.add(process);
            return process;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean exists(String program) {
        return program.contains("/")
                ? Files.isRegularFile(Path.of(program)) && Files.isExecutable(Path.of(program))
                : tools.onPath(program).isPresent();
    }

    private synchronized void stop() {
        stopped = true;
        for (Process process : running) {
            if (process.isAlive()) {
                List<ProcessHandle> descendants = process.descendants().toList();
                process.toHandle().destroyForcibly();
                descendants.forEach(ProcessHandle::destroyForcibly);
                ends(process);
            }
        }
    }

    /** In a session of its own, a child does not die of Ctrl-C before the studio knows that this is no failure. */
    private static List<String> tether(Tools tools) {
        List<String> words = new ArrayList<>();
        tools.onPath("setpriv").map(Path::toString).filter(Children::canTether).ifPresent(setpriv -> {
            tools.onPath("setsid").ifPresent(setsid -> words.add(setsid.toString()));
            words.addAll(List.of(setpriv, "--pdeathsig", "KILL", "--"));
        });
        return words;
    }

    /** BusyBox's cannot, nor one from before 2018. */
    private static boolean canTether(String setpriv) {
        try {
            Process trial = new ProcessBuilder(setpriv, "--pdeathsig", "KILL", "--", setpriv, "--version")
                    .redirectErrorStream(true)
                    .redirectOutput(Redirect.DISCARD)
                    .start();
            return trial.onExit().join().exitValue() == 0;
        } catch (IOException cannotRun) {
            return false;
        }
    }

    private static void ends(Process process) {
        try {
            process.waitFor(TIME_TO_DIE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
