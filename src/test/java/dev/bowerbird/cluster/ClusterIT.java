package dev.bowerbird.cluster;

import static dev.bowerbird.cluster.Installation.STUDIO;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.mongodb.client.MongoCollection;
import dev.bowerbird.ClusterTools;
import dev.bowerbird.LongForm;
import dev.bowerbird.ReplicaSet;
import dev.bowerbird.cli.PackagedProgram;
import dev.bowerbird.core.Program;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.providers.bucket.Bucket;
import dev.bowerbird.providers.bucket.BucketSettings;
import dev.bowerbird.providers.bucket.Seaweed;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.Probe;
import io.restassured.path.json.JsonPath;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bson.Document;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged program as the manifests' pods, on a replica set, an API server and SeaweedFS. */
@LongForm
class ClusterIT {
    private static final String TOKEN = "the-owners-token";

    private record Replica(Pod pod, Process process, int port) {
        RequestSpecification http() {
            return given().baseUri("http://127.0.0.1").port(port).header("Authorization", "Bearer " + TOKEN);
        }

        void signal(String name) {
            assertThat(Program.run(
                                    Duration.ofSeconds(10),
                                    List.of("sh", "-c", "kill -%s %d".formatted(name, process.pid())))
                            .succeeded())
                    .isTrue();
        }
    }

    @TempDir
    Path folder;

    private Map<String, String> storage;
    private StudioFolder studio;
    private ReplicaSet database;
    private ControlPlane plane;
    private Installation installation;
    private PodRunner kubelet;
    private Replica first;
    private Replica second;

    @BeforeEach
    void install() throws Exception {
        storage = Seaweed.environment();
        studio = new StudioFolder(folder.resolve("studio")).create();
        Files.writeString(studio.settings(), "channels: [{zone: UTC, schedule: off, video: {resolution: 180p}}]");
        database = ReplicaSet.start(folder.resolve("database"));
        plane = ControlPlane.start(folder.resolve("plane"));
        int firstPort = ClusterTools.freePort();
        int secondPort = ClusterTools.freePort();

        Map<String, String> settings = new HashMap<>(storage);
        Map<String, String> secrets = Map.of(
                BucketSettings.ACCESS_KEY,
                settings.remove(BucketSettings.ACCESS_KEY),
                BucketSettings.SECRET_KEY,
                settings.remove(BucketSettings.SECRET_KEY),
                "MONGO_URL",
                database.url(),
                "BOWERBIRD_TOKEN",
                TOKEN,
                "BOWERBIRD_SECRET_KEY",
                "a-long-key-for-the-vault-and-the-backups");
        settings.put("BOWERBIRD_PUBLIC_URL", "http://127.0.0.1:" + secondPort);
        installation = Installation.on(plane, folder, settings);
        installation.secret(STUDIO, "bowerbird", secrets);
        installation.secret(STUDIO, "bowerbird-mutator", Map.of("BOWERBIRD_MUTATOR_TOKEN", "the-mutators-token"));

        kubelet = PodRunner.ofThePackage(installation, folder);
        first = start(firstPort);
        second = start(secondPort);
        awaitProbes(first);
        awaitProbes(second);
    }

    @AfterEach
    void uninstall() {
        Stream.ofNullable(first).forEach(replica -> replica.process().destroyForcibly());
        try (var _ = database;
                var _ = plane;
                var _ = kubelet) {
            // Any may be null, if the start failed.
        }
    }

    @Test
    void aReplicaThatIsFrozenPastItsTermIsReplacedAndItsJobIsNotMadeAgain() throws Exception {
        String link = first.http()
                .post("/run/daily?topic=Perseids&date=2027-08-11")
                .then()
                .statusCode(202)
                .extract()
                .path("progress");
        Pod render = kubelet.nextRender();
        long fence = fence();

        first.signal("STOP");
        await().atMost(PodRunner.PATIENCE).until(() -> fence() > fence);
        // No other pod is ever run, so the run can end only with this one's video.
        kubelet.run(render, 0);
        JsonPath run = awaitEnd(second, link);

        assertThat(run.getList("items.disposition")).as(run.prettify()).containsExactly("in-review");
        assertThat(Path.of(run.getString("items[0].video"))).isNotEmptyFile();
        Map<Path, FileTime> written = stamps();
        List<Document> records = records();

        first.signal("CONT");
        await().atMost(PodRunner.PATIENCE).until(() -> kubelet.log(first.pod()).contains("Another run has taken over"));
        await().atMost(PodRunner.PATIENCE).until(() -> isIdle(first));

        assertThat(stamps()).isEqualTo(written);
        assertThat(records()).isEqualTo(records);
        assertThat(first.http().get(link).<String>path("state")).isEqualTo("finished");
        assertNoRenderIsLeft();

        aFailedJobsReasonIsOnItsItem();
        theMutatorIsLetInWithWhatItsPodHas();
    }

    private void aFailedJobsReasonIsOnItsItem() {
        String link = first.http()
                .post("/run/daily?topic=Geminids&date=2027-12-13")
                .then()
                .statusCode(202)
                .extract()
                .path("progress");

        kubelet.end(kubelet.nextRender(), 2, "Error", RenderWorker.FAILED + "The size is too large.");

        JsonPath run = awaitEnd(second, link);
        assertThat(run.getList("items.disposition")).containsExactly("production-failed");
        assertThat(run.getString("items[0].reasons[0]")).endsWith("failed. The size is too large.");
        assertNoRenderIsLeft();
    }

    /** Halted, so that it ends once it has been told so. MutatorIT has it breed. */
    private void theMutatorIsLetInWithWhatItsPodHas() throws Exception {
        try (PackagedProgram program = new PackagedProgram(folder).with("MONGO_URL", database.url())) {
            assertThat(program.run("halt", "evolution").exitCode()).isZero();
        }
        plane.kubectl("create", "job", "now", "--from=cronjob/bowerbird-mutator", "--namespace", STUDIO);
        Pod mutator = kubelet.next(STUDIO, "mutator");

        kubelet.run(mutator, 0);

        assertThat(kubelet.log(mutator)).contains("Evolution is halted in that studio");
    }

    private Replica start(int port) throws IOException {
        Pod pod = kubelet.next(STUDIO, "studio");
        Process process = kubelet.start(
                pod,
                Map.of(
                        "PORT", Integer.toString(port),
                        "BOWERBIRD_HOST", "127.0.0.1",
                        "BOWERBIRD_STUDIO", studio.root().toString(),
                        "BOWERBIRD_LOCAL_DIR", local(port).toString(),
                        "KUBECONFIG",
                                plane.kubeconfig("studio-" + port, installation.studioToken())
                                        .toString()));
        return new Replica(pod, process, port);
    }

    private Path local(int port) {
        return folder.resolve("local-" + port);
    }

    /** With no password, as the kubelet asks. */
    private void awaitProbes(Replica replica) {
        Container container = PodRunner.container(replica.pod());
        for (Probe probe :
                List.of(container.getStartupProbe(), container.getReadinessProbe(), container.getLivenessProbe())) {
            await().atMost(PodRunner.PATIENCE)
                    .pollInterval(Duration.ofSeconds(1))
                    .failFast(() -> assertThat(replica.process().isAlive())
                            .as(kubelet.log(replica.pod()))
                            .isTrue())
                    .ignoreExceptionsInstanceOf(IOException.class)
                    .until(() -> given().baseUri("http://127.0.0.1")
                                    .port(replica.port())
                                    .get(probe.getHttpGet().getPath())
                                    .statusCode()
                            == 200);
        }
    }

    private static JsonPath awaitEnd(Replica replica, String link) {
        return await().atMost(PodRunner.PATIENCE)
                .pollInterval(Duration.ofSeconds(1))
                .until(
                        () -> replica.http().get(link).jsonPath(),
                        run -> List.of("finished", "failed").contains(run.getString("state")));
    }

    /** A render's folder goes when its thread has ended. */
    private boolean isIdle(Replica replica) throws IOException {
        try (Stream<Path> files = Files.walk(local(replica.port()))) {
            return files.noneMatch(file -> file.getParent().endsWith("work"));
        }
    }

    private long fence() {
        return collection("leases").find(new Document("_id", "main")).first().getLong("fence");
    }

    private List<Document> records() {
        return Stream.of("items", "runs")
                .flatMap(name -> collection(name).find().into(new ArrayList<>()).stream())
                .toList();
    }

    private MongoCollection<Document> collection(String name) {
        return database.client().getDatabase("bowerbird").getCollection(name);
    }

    private Map<Path, FileTime> stamps() throws IOException {
        Map<Path, FileTime> stamps = new HashMap<>();
        for (Path root : List.of(studio.out(), studio.data().resolve("media"))) {
            try (Stream<Path> files = Files.walk(root)) {
                for (Path file : files.toList()) {
                    stamps.put(file, Files.getLastModifiedTime(file));
                }
            }
        }
        return stamps;
    }

    private void assertNoRenderIsLeft() {
        try (Bucket bucket = Seaweed.bucket(storage)) {
            assertThat(bucket.list(Parcel.FOLDER)).isEmpty();
        }
        assertThat(installation.jobs()).isEmpty();
    }
}
