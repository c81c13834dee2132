package dev.bowerbird;

import static org.awaitility.Awaitility.await;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bson.Document;

/** Three real mongods on loopback, which elect a new primary within seconds of losing one. */
public final class ReplicaSet implements AutoCloseable {
    private static final String NAME = "studio";
    private static final int MEMBERS = 3;
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Path folder;
    private final List<Integer> ports = new ArrayList<>();
    private final List<Process> members = new ArrayList<>();
    private MongoClient client;

    private ReplicaSet(Path folder) {
        this.folder = folder;
    }

    public static ReplicaSet start(Path folder) throws IOException {
        ReplicaSet set = new ReplicaSet(folder);
        try {
            set.initiate();
            return set;
        } catch (IOException | RuntimeException e) {
            set.close();
            throw e;
        }
    }

    /** For {@code MONGO_URL}. More options can follow after an ampersand. */
    public String url() {
        return IntStream.range(0, MEMBERS)
                .mapToObj(this::address)
                .collect(Collectors.joining(",", "mongodb://", "/bowerbird?replicaSet=" + NAME));
    }

    public MongoClient client() {
        return client;
    }

    /** Kills the primary with signal 9, waits until another member leads, and starts the dead one again. */
    public void failOver() throws IOException {
        int dead = primary();
        members.get(dead).destroyForcibly().onExit().join();
        await().atMost(PATIENCE).ignoreExceptions().until(() -> primary() != dead);
        members.set(dead, launch(dead));
        awaitAllMembers();
    }

    @Override
    public void close() {
        if (client != null) {
            client.close();
        }
        members.forEach(member -> member.destroyForcibly().onExit().join());
    }

    private void initiate() throws IOException {
        while (ports.size() < MEMBERS) {
            int port = ClusterTools.freePort();
            if (!ports.contains(port)) {
                ports.add(port);
                members.add(launch(ports.size() - 1));
            }
        }
        List<Document> hosts = IntStream.range(0, MEMBERS)
                .mapToObj(index -> new Document("_id", index).append("host", address(index)))
                .toList();
        Document config = new Document("_id", NAME)
                .append("members", hosts)
                .append("settings", new Document("electionTimeoutMillis", 3000).append("heartbeatIntervalMillis", 500));
        try (MongoClient first = MongoClients.create("mongodb://%s/?directConnection=true".formatted(address(0)))) {
            await().atMost(PATIENCE)
                    .ignoreExceptions()
                    .untilAsserted(
                            () -> first.getDatabase("admin").runCommand(new Document("replSetInitiate", config)));
        }
        client = MongoClients.create(url());
        awaitAllMembers();
    }

    private void awaitAllMembers() {
        await().atMost(PATIENCE)
                .ignoreExceptions()
                .until(() -> ask("replSetGetStatus").getList("members", Document.class).stream()
                        .allMatch(member -> List.of("PRIMARY", "SECONDARY").contains(member.getString("stateStr"))));
    }

    private int primary() {
        String address = ask("hello").getString("me");
        return ports.indexOf(Integer.valueOf(address.substring(address.indexOf(':') + 1)));
    }

    private Document ask(String command) {
        return client.getDatabase("admin").runCommand(new Document(command, 1));
    }

    private String address(int index) {
        return "127.0.0.1:" + ports.get(index);
    }

    private Process launch(int index) throws IOException {
        Path data = Files.createDirectories(folder.resolve("member-" + index));
        List<String> command = new ArrayList<>();
        command.add(Fixtures.TOOLS.mongod().orElseThrow().toString());
        command.addAll(List.of("--dbpath", data.toString(), "--replSet", NAME, "--oplogSize", "64"));
        command.addAll(
                List.of("--bind_ip", "127.0.0.1", "--port", ports.get(index).toString(), "--nounixsocket"));
        command.addAll(List.of("--quiet", "--wiredTigerCacheSizeGB", "0.25"));
        command.addAll(List.of("--setParameter", "diagnosticDataCollectionEnabled=false"));
        // This lets a test hold up a write.
        command.addAll(List.of("--setParameter", "enableTestCommands=1"));
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        folder.resolve("member-" + index + ".log").toFile()))
                .start();
    }
}
