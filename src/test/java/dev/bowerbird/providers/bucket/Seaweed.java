package dev.bowerbird.providers.bucket;

import static org.awaitility.Awaitility.await;

import dev.bowerbird.ClusterTools;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** A real S3 server on loopback that checks signatures. The tests of one JVM share it, each under a prefix. */
public final class Seaweed {
    /** These open only renders/, under any test's prefix. */
    public static final String RENDER_ACCESS_KEY = "render-access-key";

    public static final String RENDER_SECRET_KEY = "render-secret-key";

    private static final String ACCESS_KEY = "test-access-key";
    private static final String SECRET_KEY = "test-secret-key";
    private static final String IDENTITIES =
            """
            {"identities": [{"name": "studio", "actions": ["Admin", "Read", "Write", "List"],
                             "credentials": [{"accessKey": "%s", "secretKey": "%s"}]},
                            {"name": "render", "actions": ["Read:studio/*/renders/*", "Write:studio/*/renders/*"],
                             "credentials": [{"accessKey": "%s", "secretKey": "%s"}]}]}""".formatted(ACCESS_KEY, SECRET_KEY, RENDER_ACCESS_KEY, RENDER_SECRET_KEY);
    private static final List<String> PORTS = List.of(
            "master.port",
            "master.port.grpc",
            "volume.port",
            "volume.port.grpc",
            "filer.port",
            "filer.port.grpc",
            "s3.port.grpc",
            "s3.port");
    private static final AtomicInteger PREFIXES = new AtomicInteger();
    private static int port;

    private Seaweed() {}

    /** The variables that name an empty part of the bucket. */
    public static synchronized Map<String, String> environment() throws IOException {
        if (port == 0) {
            port = start();
        }
        return variables(port);
    }

    public static Bucket bucket(Map<String, String> environment) {
        return new Bucket(BucketSettings.read(new Tools(environment)).orElseThrow());
    }

    private static Map<String, String> variables(int port) {
        return Map.of(
                BucketSettings.ENDPOINT,
                "http://127.0.0.1:" + port,
                BucketSettings.BUCKET,
                "studio",
                BucketSettings.PREFIX,
                "test-" + PREFIXES.incrementAndGet(),
                BucketSettings.ACCESS_KEY,
                ACCESS_KEY,
                BucketSettings.SECRET_KEY,
                SECRET_KEY);
    }

    private static int start() throws IOException {
        List<String> command = new ArrayList<>(List.of(ClusterTools.program("weed"), "server"));
        Scratch scratch = Scratch.create();
        Path identities = Files.writeString(scratch.resolve("identities.json"), IDENTITIES);
        command.addAll(List.of("-dir=" + scratch.folder(), "-ip=127.0.0.1", "-ip.bind=127.0.0.1"));
        command.addAll(List.of("-master.telemetry=false", "-master.peers=none", "-master.volumeSizeLimitMB=256"));
        command.addAll(List.of("-volume.max=40", "-volume.minFreeSpace=0"));
        command.addAll(List.of("-s3", "-s3.config=" + identities, "-s3.ip.bind=127.0.0.1", "-s3.port.iceberg=0"));
        command.add("-s3.localSocket=" + scratch.resolve("s3.sock"));
        command.add("-filer.localSocket=" + scratch.resolve("filer.sock"));
        Set<Integer> free = new HashSet<>();
        while (free.size() < PORTS.size()) {
            free.add(ClusterTools.freePort());
        }
        List<Integer> ports = List.copyOf(free);
        PORTS.forEach(name -> command.add("-%s=%d".formatted(name, ports.get(PORTS.indexOf(name)))));
        Process server = new ProcessBuilder(command)
                .directory(scratch.folder().toFile())
                .redirectErrorStream(true)
                .redirectOutput(scratch.resolve("log").toFile())
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server, scratch)));
        // It makes the bucket when an administrator first writes to it.
        try (Bucket bucket = bucket(variables(ports.getLast()))) {
            await().atMost(Duration.ofMinutes(2))
                    .ignoreExceptions()
                    .untilAsserted(() -> bucket.put("ready", new byte[2048]));
        }
        return ports.getLast();
    }

    private static void stop(Process server, Scratch scratch) {
        try (scratch) {
            server.destroyForcibly().onExit().join();
        } catch (IOException e) {
            System.err.println("SeaweedFS left its files: " + e);
        }
    }
}
