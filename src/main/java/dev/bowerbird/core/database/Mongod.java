package dev.bowerbird.core.database;

import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.process.Children;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** The mongod process of one data folder. Callers take turns: see {@link EmbeddedDatabase}. */
final class Mongod {
    static final String HOST = "127.0.0.1";

    private static final Duration PATIENCE = Duration.ofSeconds(90);
    private static final Duration FOR_THE_PORT = Duration.ofSeconds(5);
    private static final Duration POLL = Duration.ofMillis(50);

    private static final long LONGEST_LOG = 16L << 20;

    private final Path folder;
    private final Path portFile;
    private final Path log;
    private final Tools tools;
    private final boolean disposable;

    /** @param disposable it dies with this process, and does not wait for the next */
    Mongod(Path data, Tools tools, boolean disposable) {
        this.folder = data.resolve("mongodb");
        this.portFile = data.resolve("mongodb.port");
        this.log = data.resolve("mongodb.log");
        this.tools = tools;
        this.disposable = disposable;
    }

    /** Returns the port on which it listens. */
    int findOrStart() throws IOException {
        Optional<ProcessHandle> survivor = running();
        if (survivor.isPresent()
                && Files.exists(portFile)
                && listens(recordedPort(), () -> running().isPresent())) {
            return recordedPort();
        }
        int port = choosePort();
        if (!Files.exists(portFile) || port != recordedPort()) {
            WholeFiles.write(portFile, Integer.toString(port));
        }
        Process process = start(port);
        if (!listens(port, process::isAlive)) {
            process.destroyForcibly();
            throw new WorkFailedException(
                    "The embedded database did not start. See %s, or set MONGO_URL to use another MongoDB."
                            .formatted(log));
        }
        return port;
    }

    boolean isRunning() throws IOException {
        return running().isPresent();
    }

    /** Whether it runs or has crashed. One that was stopped empties its lock file. */
    boolean notStopped() {
        return folder.resolve("mongod.lock").toFile().length() > 0;
    }

    /** The log is only ever added to, so that it still says why the last one died. */
    void trimLog() throws IOException {
        if (log.toFile().length() > LONGEST_LOG) {
            Files.copy(log, log.resolveSibling("mongodb.older.log"), StandardCopyOption.REPLACE_EXISTING);
            Files.write(log, new byte[0]);
        }
    }

    void stop() throws IOException {
        Optional<ProcessHandle> process = running();
        if (process.isPresent()) {
            process.get().destroy();
            waitUntil(() -> !isOurs(process.get()));
        }
    }

    /** A mongod keeps its process id in its data folder while it runs; after a crash the id is stale. */
    private Optional<ProcessHandle> running() throws IOException {
        Path lock = folder.resolve("mongod.lock");
        String pid = Files.exists(lock) ? Files.readString(lock).strip() : "";
        return pid.matches("\\d{1,18}") ? ProcessHandle.of(Long.parseLong(pid)).filter(this::isOurs) : Optional.empty();
    }

    // The folder is compared too, so that a copy of a running studio does not adopt the original's database.
    private boolean isOurs(ProcessHandle process) {
        List<String> arguments = List.of(process.info().arguments().orElse(new String[0]));
        return arguments.contains("--dbpath") && arguments.contains(realFolder());
    }

    private String realFolder() {
        try {
            return Files.createDirectories(folder).toRealPath().toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Process start(int port) throws IOException {
        List<String> command = new ArrayList<>();
        // In a session of its own, Ctrl-C on one command does not take the database from a server beside it.
        tools.onPath("setsid").filter(_ -> !disposable).ifPresent(setsid -> command.add(setsid.toString()));
        command.add(tools.mongod().orElseThrow(Tools.missing("mongod")).toString());
        command.addAll(List.of("--dbpath", realFolder()));
        command.addAll(List.of("--bind_ip", HOST, "--port", Integer.toString(port), "--nounixsocket"));
        command.addAll(List.of("--auth", "--quiet", "--wiredTigerCacheSizeGB", "0.25"));
        command.addAll(List.of("--setParameter", "diagnosticDataCollectionEnabled=false"));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
        return disposable ? Children.start(builder) : builder.start();
    }

    /**
     * The last port if it is free, so that a server whose database died finds the restarted one. A mongod that was just
     * killed holds its port for a moment after it has ceased to look like a process of ours.
     */
    private int choosePort() throws IOException {
        if (Files.exists(portFile) && waitUntil(() -> isFree(recordedPort()), FOR_THE_PORT)) {
            return recordedPort();
        }
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.ofLiteral(HOST))) {
            return socket.getLocalPort();
        }
    }

    private static boolean isFree(int port) throws IOException {
        try (var _ = new ServerSocket(port, 1, InetAddress.ofLiteral(HOST))) {
            return true;
        } catch (BindException taken) {
            return false;
        }
    }

    private int recordedPort() throws IOException {
        return Integer.parseInt(Files.readString(portFile).strip());
    }

    private static boolean listens(int port, Condition alive) throws IOException {
        return waitUntil(() -> !alive.holds() || answers(port)) && alive.holds();
    }

    private static boolean answers(int port) {
        try (var _ = new Socket(InetAddress.ofLiteral(HOST), port)) {
            return true;
        } catch (IOException refused) {
            return false;
        }
    }

    private static boolean waitUntil(Condition condition) throws IOException {
        return waitUntil(condition, PATIENCE);
    }

    private static boolean waitUntil(Condition condition, Duration patience) throws IOException {
        for (long polls = patience.dividedBy(POLL); polls > 0; polls--) {
            if (condition.holds()) {
                return true;
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
        return false;
    }

    private interface Condition {
        boolean holds() throws IOException;
    }
}
