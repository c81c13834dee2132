package dev.bowerbird.cluster;

import static dev.bowerbird.cluster.Installation.RENDER;
import static dev.bowerbird.cluster.Installation.STUDIO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.bowerbird.Fixtures;
import dev.bowerbird.LongForm;
import dev.bowerbird.core.Tools;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Style;
import dev.bowerbird.providers.bucket.Bucket;
import dev.bowerbird.providers.bucket.BucketSettings;
import dev.bowerbird.providers.bucket.Seaweed;
import dev.bowerbird.render.Take;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodBuilder;
import io.fabric8.kubernetes.api.model.Volume;
import io.fabric8.kubernetes.api.model.authorization.v1.SelfSubjectRulesReviewBuilder;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The shipped manifests and the render backend, which has the studio's service account and nothing more. */
@Timeout(value = 3, unit = TimeUnit.MINUTES)
class KubernetesTest {
    @TempDir
    static Path shared;

    private static ControlPlane plane;
    private static Installation installation;
    private static PodRunner kubelet;
    private static Path account;

    @TempDir
    Path folder;

    private final ExecutorService replicas = Executors.newCachedThreadPool();
    private Map<String, String> environment;
    private RenderJobs backend;
    private Bucket bucket;

    @BeforeAll
    static void install() throws Exception {
        plane = ControlPlane.start(shared.resolve("plane"));
        installation = Installation.on(plane, shared, Map.of());
        kubelet = PodRunner.ofTheClasses(installation, shared);
        account = Files.createDirectory(shared.resolve("account"));
        Files.writeString(account.resolve("token"), installation.studioToken());
        Files.copy(plane.certificate(), account.resolve("ca.crt"));
    }

    @AfterAll
    static void uninstall() {
        try (var _ = plane;
                var _ = kubelet) {
            // Either may be null, if the start failed.
        }
    }

    @BeforeEach
    void open() throws IOException {
        environment = new HashMap<>(Seaweed.environment());
        environment.put(ClusterSettings.BACKEND, "kubernetes");
        environment.put("KUBERNETES_SERVICE_HOST", "127.0.0.1");
        environment.put("KUBERNETES_SERVICE_PORT", Integer.toString(plane.port()));
        backend = backend();
        bucket = Seaweed.bucket(environment);
    }

    @AfterEach
    void close() {
        replicas.shutdownNow();
        installation.jobs().forEach(job -> plane.admin().resource(job).delete());
        backend.close();
        bucket.close();
    }

    @Test
    void bothReplicasAreAdmittedAndAPodThatIsNotRestrictedIsNot() {
        await().atMost(PodRunner.PATIENCE)
                .until(() -> installation.pods(STUDIO, "studio").size() == 2);

        for (String namespace : List.of(STUDIO, RENDER)) {
            Pod plain = new PodBuilder()
                    .withNewMetadata()
                    .withNamespace(namespace)
                    .withName("plain")
                    .endMetadata()
                    .withNewSpec()
                    .addNewContainer()
                    .withName("plain")
                    .withImage("bowerbird")
                    .endContainer()
                    .endSpec()
                    .build();
            await().atMost(PodRunner.PATIENCE)
                    .untilAsserted(() -> assertThatThrownBy(
                                    () -> plane.admin().resource(plain).create())
                            .hasMessageContaining("violates PodSecurity \"restricted"));
        }
    }

    @Test
    void theManifestsHoldNoSecret() {
        assertThat(plane.kubectl("kustomize", "k8s"))
                .contains("kind: Deployment")
                .doesNotContain("kind: Secret");
    }

    @Test
    void theStudioMayDoOnlyWhatARenderNeeds() {
        try (KubernetesClient studio = ApiServer.client(new Tools(environment), account)) {
            assertThat(rights(studio, RENDER))
                    .containsExactlyInAnyOrder(
                            "[create, get, delete] [jobs] []",
                            "[list] [pods] []",
                            "[get] [podtemplates] [bowerbird-render]");
            assertThat(rights(studio, STUDIO)).isEmpty();
            assertThatThrownBy(() -> studio.secrets()
                            .inNamespace(RENDER)
                            .withName(RENDER)
                            .get())
                    .hasMessageContaining("forbidden");
        }
    }

    @Test
    void theMutatorGetsOnlyItsTokenAndItsModelKey() {
        installation.secret(
                STUDIO,
                "bowerbird-mutator",
                Map.of("BOWERBIRD_MUTATOR_TOKEN", "its-token", "GEMINI_API_KEY", "its-key", "MONGO_URL", "misplaced"));
        plane.kubectl("create", "job", "now", "--from=cronjob/bowerbird-mutator", "--namespace", STUDIO);

        Pod pod = kubelet.next(STUDIO, "mutator");

        assertThat(kubelet.environment(pod))
                .containsOnlyKeys("STUDIO_URL", "BOWERBIRD_MUTATOR_TOKEN", "GEMINI_API_KEY");
        assertThat(pod.getSpec().getVolumes())
                .map(Volume::getEmptyDir)
                .singleElement()
                .isNotNull();
    }

    @Test
    void aRenderThatItsReplicaLeftIsCollectedByTheOtherFromTheSameJob() throws Exception {
        Fixtures.ffmpeg("-f lavfi -i testsrc2=size=72x128 -frames:v 1", folder.resolve("picture.png"));
        Storyboard storyboard = storyboard("picture.png", "72x128");
        Future<Take> left = render(storyboard, _ -> {});
        Pod pod = kubelet.nextRender();
        left.cancel(true);
        List<Double> shares = new CopyOnWriteArrayList<>();

        Future<Take> other = render(storyboard, shares::add);
        try (JobQueue racing = queue()) {
            racing.submit(PodRunner.container(pod).getArgs().getLast());
        }
        assertThat(installation.jobs()).hasSize(1);
        kubelet.run(pod, 0);

        Take take = other.get();
        assertThat(take.captions()).contains("Hello");
        assertThat(take.notes()).isEmpty();
        assertThat(take.probes()).isNotEmpty();
        assertThat(Files.readAllBytes(folder.resolve("video.mp4")))
                .asString(StandardCharsets.ISO_8859_1)
                .contains("avc1");
        assertThat(shares).isSorted().endsWith(1.0);
        assertThat(pod.getSpec().getVolumes())
                .map(Volume::getEmptyDir)
                .singleElement()
                .isNotNull();
        assertThat(kubelet.environment(pod))
                .allSatisfy((name, _) -> assertThat(name).startsWith("BOWERBIRD_S3_"))
                .containsEntry(BucketSettings.SECRET_KEY, Seaweed.RENDER_SECRET_KEY);
        assertNothingIsLeft();
    }

    @Test
    @LongForm
    void aStoryboardThatCannotBeRenderedFailsAtOnceWithTheWorkersReason() throws Exception {
        Future<Take> render = render(storyboard(null, "vast"), _ -> {});

        kubelet.run(kubelet.nextRender(), 2);

        assertThatThrownBy(render::get).hasMessageContainingAll("The render Job render-", "failed.", "vast");
        assertNothingIsLeft();
    }

    @Test
    @LongForm
    void kubernetesTriesAgainAfterAPodDies() throws Exception {
        Future<Take> render = render(storyboard(null, "72x128"), _ -> {});
        Pod first = kubelet.nextRender();

        kubelet.end(first, 137, "OOMKilled", null);
        Pod second = kubelet.nextRender();
        kubelet.run(second, 0);

        assertThat(render.get().captions()).contains("Hello");
        assertThat(second.getMetadata().getOwnerReferences())
                .isEqualTo(first.getMetadata().getOwnerReferences());
        assertNothingIsLeft();
    }

    @Test
    @LongForm
    void afterThreeTriesTheReasonIsThatOfTheLast() {
        Future<Take> render = render(storyboard(null, "90x160"), _ -> {});

        kubelet.end(kubelet.nextRender(), 1, "Error", "Render failed: Something else.");
        kubelet.end(kubelet.nextRender(), 1, "Error", "Render failed: Something else.");
        kubelet.end(kubelet.nextRender(), 137, "OOMKilled", null);

        assertThatThrownBy(render::get).hasMessageContaining("ran out of memory");
        assertNothingIsLeft();
    }

    @Test
    @LongForm
    void aJobThatIsDeletedOrLeavesADamagedResultIsSubmittedAgain() throws Exception {
        Future<Take> render = render(storyboard(null, "108x192"), _ -> {});
        String name = PodRunner.container(kubelet.nextRender()).getArgs().getLast();

        plane.kubectl("delete", "job", name, "--namespace", RENDER, "--wait=false");
        Pod second = kubelet.nextRender();
        bucket.put("renders/" + name + "/result.json", "{\"video\": 1}".getBytes(StandardCharsets.UTF_8));
        kubelet.end(second, 0, "Completed", null);
        kubelet.run(kubelet.nextRender(), 0);

        assertThat(render.get().captions()).contains("Hello");
        assertNothingIsLeft();
    }

    @Test
    void aNamespaceInWhichTheStudioHasNoRightsIsNamed() {
        backend.check();
        environment.put(ClusterSettings.NAMESPACE, "default");

        try (RenderJobs astray = backend()) {
            assertThatThrownBy(astray::check).hasMessageContaining("403");
            assertThatThrownBy(
                            () -> astray.render(storyboard(null, "72x128"), folder, folder.resolve("v.mp4"), _ -> {}))
                    .hasMessageContainingAll("refused the studio (403)", "namespace default");
        }
        assertThat(bucket.list("")).isEmpty();
    }

    @Test
    void theWorkersKeyOpensNothingButRenders() {
        bucket.put("backups/latest", new byte[1]);
        environment.put(BucketSettings.ACCESS_KEY, Seaweed.RENDER_ACCESS_KEY);
        environment.put(BucketSettings.SECRET_KEY, Seaweed.RENDER_SECRET_KEY);

        try (Bucket workers = Seaweed.bucket(environment)) {
            workers.put("renders/any", new byte[1]);
            assertThatThrownBy(() -> workers.open("backups/latest")).hasMessageContaining("403");
            assertThatThrownBy(() -> workers.put("backups/latest", new byte[2])).hasMessageContaining("403");
        }
    }

    @Test
    void whatNobodyCameBackForIsSweptAfterADay() throws IOException {
        Order order = Order.of(storyboard(null, "72x128"), folder);
        new Parcel(bucket, Order.nameOf(order.json())).sendOrder(order, folder);
        bucket.put("renders/the-owners-own.mp4", new byte[1]);

        backend.sweep(Instant.now().plus(Duration.ofHours(23)));
        assertThat(bucket.list("")).hasSize(2);

        backend.sweep(Instant.now().plus(Duration.ofHours(25)));
        assertThat(bucket.list("")).map(Bucket.Stored::key).containsExactly("renders/the-owners-own.mp4");
    }

    private RenderJobs backend() {
        Tools tools = new Tools(environment);
        return new RenderJobs(ClusterSettings.read(tools).orElseThrow(), tools, account);
    }

    private JobQueue queue() {
        Tools tools = new Tools(environment);
        return new JobQueue(
                ApiServer.client(tools, account), ClusterSettings.read(tools).orElseThrow());
    }

    private Future<Take> render(Storyboard storyboard, DoubleConsumer progress) {
        return replicas.submit(() -> backend.render(storyboard, folder, folder.resolve("video.mp4"), progress));
    }

    private static Storyboard storyboard(String picture, String size) {
        Scene scene = new Scene("Hello.", picture, null, 1.0, null, List.of());
        return new Storyboard(1, "none", "en", null, null, size, Style.PLAIN, List.of(scene));
    }

    private void assertNothingIsLeft() {
        assertThat(bucket.list("")).isEmpty();
        assertThat(installation.jobs()).isEmpty();
        await().atMost(PodRunner.PATIENCE)
                .until(() -> installation.pods(RENDER, "render").isEmpty());
    }

    /** Without the questions about oneself, which everyone may ask. */
    private static List<String> rights(KubernetesClient client, String namespace) {
        return client
                .authorization()
                .v1()
                .selfSubjectRulesReview()
                .create(new SelfSubjectRulesReviewBuilder()
                        .withNewSpec(namespace)
                        .build())
                .getStatus()
                .getResourceRules()
                .stream()
                .filter(rule -> !rule.getResources().stream().allMatch(kind -> kind.startsWith("selfsubject")))
                .map(rule -> "%s %s %s".formatted(rule.getVerbs(), rule.getResources(), rule.getResourceNames()))
                .toList();
    }
}
