package dev.bowerbird.studio;

import static io.restassured.RestAssured.get;
import static io.restassured.RestAssured.given;
import static io.restassured.RestAssured.post;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.bowerbird.EventLoopWatch;
import dev.bowerbird.Fixtures;
import dev.bowerbird.HandClock;
import dev.bowerbird.StudioClock;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.HaltedException;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.item.Aspect;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Generation;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Spend;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.providers.Key;
import dev.bowerbird.providers.Ledger;
import dev.bowerbird.providers.MediaServices;
import dev.bowerbird.providers.generators.Commissioned;
import dev.bowerbird.providers.generators.GeneratorStandIns;
import dev.bowerbird.providers.generators.MediaGenerator;
import dev.bowerbird.providers.jobs.Job;
import dev.bowerbird.providers.jobs.Job.State;
import dev.bowerbird.providers.jobs.JobOrder;
import dev.bowerbird.providers.jobs.JobStore;
import dev.bowerbird.providers.jobs.Jobs;
import dev.bowerbird.providers.jobs.Maker;
import dev.bowerbird.providers.jobs.Maker.Step;
import dev.bowerbird.providers.services.Body;
import dev.bowerbird.providers.services.Calls;
import dev.bowerbird.providers.services.Cost;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceRequest;
import dev.bowerbird.providers.services.StrictService;
import dev.bowerbird.providers.services.StrictService.Answer;
import dev.bowerbird.release.CatalogEntry;
import dev.bowerbird.release.Finding;
import dev.bowerbird.release.ReleaseGate;
import dev.bowerbird.studio.generated.JobDesk;
import dev.bowerbird.studio.generated.JobSummary;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Each test has a day of its own, since the cap is the whole studio's. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class JobsTest {
    private static final String SECRET = "a-key-for-the-stand-in";
    private static final AtomicInteger DAYS = new AtomicInteger();

    record Words(String text) {}

    @Inject
    Jobs jobs;

    @Inject
    MediaServices services;

    @Inject
    JobDesk desk;

    @Inject
    ItemStore items;

    @Inject
    Camera camera;

    @Inject
    Leases leases;

    @Inject
    Ledger ledger;

    @Inject
    MediaStore media;

    @Inject
    KillSwitch killSwitch;

    @Inject
    StudioClock studioClock;

    private final HandClock clock =
            new HandClock(Instant.parse("2041-01-01T08:00:00Z").plus(Duration.ofDays(DAYS.incrementAndGet())));
    private final String account = UUID.randomUUID().toString();
    private final StrictService server = new StrictService("Authorization", "Bearer " + SECRET)
            .on("POST /make", asked -> Answer.bytes("text/plain", asked.body()));
    private final Service service = Service.at("maker", server.url()).withBearer(new Key("MAKER_KEY", SECRET));
    private AutoCloseable lent;

    @BeforeEach
    void lendTheClock() {
        lent = studioClock.follow(clock);
    }

    @AfterEach
    void stop() throws Exception {
        lent.close();
        server.close();
    }

    @Test
    @ExtendWith(EventLoopWatch.class)
    void callersOfOneJobPayOnceAndShareItsFile() throws IOException {
        List<Job> raced = result(Uni.join()
                .all(IntStream.range(0, 4)
                        .mapToObj(_ -> jobs.finish(order("one"), maker(Cost.of(0.04))))
                        .toList())
                .andFailFast());
        Job later = run(order("one"), maker(Cost.of(0.04)));

        assertThat(server.requests("POST /make")).hasSize(1);
        assertThat(raced).extracting(Job::file).containsOnly(later.file());
        assertThat(Files.readString(media.path(later.file()))).contains("hello");
        assertThat(spent()).isEqualTo(new Spend(1, 0, 0, 0, 40_000, 0));
    }

    @Test
    void anUnknownPriceStaysUnknownAndItsCeilingCountsTowardTheCap() {
        run(order("first"), maker(Cost.unknown(1.5)));
        Job second = run(order("second"), maker(Cost.unknown(1.5)));

        assertThat(spent()).isEqualTo(new Spend(1, 0, 0, 0, 0, 1));
        assertThat(second.state()).isEqualTo(State.QUEUED);
        assertThat(second.sentence()).contains("daily cap of $2.00");
        assertThat(server.requests("POST /make")).hasSize(1);

        clock.pass(Duration.ofDays(400));
        assertThat(run(order("second"), maker(Cost.unknown(1.5))).state()).isEqualTo(State.DONE);
    }

    @Test
    void aPaidRequestIsRepeatedOnlyWhenTheServiceSaysThatItDidNothing() {
        server.next(Answer.json(429, "{}").with("Retry-After", "0.05"));
        assertThat(run(order("busy"), maker(Cost.of(0.01))).state()).isEqualTo(State.DONE);

        server.next(Answer.HANG_UP);
        Job lost = run(order("lost"), maker(Cost.of(0.01)));
        assertThat(run(order("lost"), maker(Cost.of(0.01))).state()).isEqualTo(State.UNCERTAIN);
        assertThat(server.requests("POST /make")).hasSize(3);
        assertThat(spent().unpriced()).isOne();

        result(jobs.retry(lost.id()));
        assertThat(run(order("lost"), maker(Cost.of(0.01))).state()).isEqualTo(State.DONE);
    }

    @Test
    void wantOfCreditStopsSpendingUntilLater() {
        server.next(Answer.json(402, "{}"));
        run(order("first"), maker(Cost.of(0.01)));
        Job second = run(order("second"), maker(Cost.of(0.01)));

        assertThat(second.sentence()).contains("no credit");
        assertThat(server.requests("POST /make")).hasSize(1);

        clock.pass(Duration.ofHours(1));
        assertThat(run(order("first"), maker(Cost.of(0.01))).state()).isEqualTo(State.DONE);
        assertThat(spent().costMicros()).isEqualTo(10_000);
    }

    @Test
    void aRefusalEndsTheJobAndQuotesNoKey() {
        server.next(Answer.json(400, Map.of("error", Map.of("message", "No such voice for " + SECRET))));

        Job job = run(order("refused"), maker(Cost.of(0.01)));

        assertThat(job.state()).isEqualTo(State.FAILED);
        assertThat(job.sentence()).contains("No such voice for [MAKER_KEY]");
    }

    @Test
    void aCheapJobThatFailedIsTriedAgainForAnotherVideoOnly() {
        server.next(Answer.json(400, Map.of("error", Map.of("message", "Not now"))));
        JobOrder first = order("closing line").asCheap();
        JobOrder second = JobOrder.of(
                        "main", account + "-2", "words", "closing line", new Words(account + "closing line"))
                .asCheap();
        run(first, maker(Cost.of(0.01)));

        assertThat(run(first, maker(Cost.of(0.01))).state()).isEqualTo(State.FAILED);
        assertThat(second.id()).isEqualTo(first.id());
        assertThat(run(second, maker(Cost.of(0.01))).state()).isEqualTo(State.DONE);
    }

    @Test
    void theKillSwitchKeepsAJobQueued() {
        result(killSwitch.halt(List.of(Family.CREATION), "a test", "the test"));
        try {
            assertThatThrownBy(() -> run(order("halted"), maker(Cost.of(0.01)))).isInstanceOf(HaltedException.class);
            assertThat(server.requests("POST /make")).isEmpty();
        } finally {
            result(killSwitch.resume(List.of(Family.CREATION)));
        }
        assertThat(run(order("halted"), maker(Cost.of(0.01))).state()).isEqualTo(State.DONE);
    }

    @Test
    void aSenderThatDiedLeavesItsJobInDoubt() {
        Maker dying = (_, _) -> Uni.createFrom().nothing();
        Job placed = result(jobs.place(order("died")));
        var sending = jobs.follow(placed, dying, Duration.ZERO).subscribe().with(_ -> {});
        await().until(() -> result(jobs.place(order("died"))).state() == State.SENDING);
        sending.cancel();

        clock.pass(Duration.ofHours(1));

        assertThat(run(order("died"), maker(Cost.of(0.01))).state()).isEqualTo(State.UNCERTAIN);
        assertThat(server.requests("POST /make")).isEmpty();
    }

    @Test
    void theKeyGoesToNoOtherServerAndAFileComesFromNoOtherPrivateHost() {
        try (StrictService other = new StrictService()) {
            String file = other.file("/result", "text/plain", new byte[] {7});
            Calls calls = services.charged("main", account);

            assertThat(result(calls.download(service, file, 1)).bytes()).containsExactly(7);
            assertThatThrownBy(() -> result(calls.send(service, ServiceRequest.get(file))))
                    .hasMessageContaining("another server");
            assertThatThrownBy(() -> result(calls.download(service, file.replace("127.0.0.1", "localhost"), 1)))
                    .hasMessageContaining("not on the public internet");
            assertThat(other.requests(".*")).hasSize(1);
        }
    }

    @Test
    void aRemoteJobIsPolledAfterARestartAndNotPaidForAgain() {
        AtomicBoolean ready = new AtomicBoolean();
        try (StrictService fal = GeneratorStandIns.fal("....ftypisom".getBytes(StandardCharsets.US_ASCII), ready)) {
            MediaGenerator generator = clipsFrom(fal);
            Commissioned wanted = generator.commission(account, Aspect.UPRIGHT);
            JobOrder order = JobOrder.of("main", account, "clip", "A clip", wanted);
            assertThat(run(order, generator.maker(wanted)).progress().handle()).containsEntry("request_id", "r1");

            ready.set(true);
            Jobs restarted = new Jobs(new JobStore(), services, media, clock);

            assertThat(result(restarted.finish(order, generator.maker(wanted))).file())
                    .endsWith(".mp4");
            assertThat(fal.requests("POST .*")).hasSize(1);
            assertThat(spent().costMicros()).isEqualTo(240_000);
        }
    }

    @Test
    void aServiceAtWorkIsToldOfACancellationOnceAndItsRefusalIsKept() throws IOException {
        try (StrictService fal = GeneratorStandIns.fal(new byte[0], new AtomicBoolean());
                TestChannel channel = new TestChannel().with("generators: {clip: {service: fal}}")) {
            var bound = new Settings(
                    channel.studio,
                    Map.of("BOWERBIRD_FAL_URL", fal.url().toString(), "BOWERBIRD_FAL_KEY", GeneratorStandIns.KEY));
            var withFal = new JobDesk(jobs, new JobStore(), items, services, media, bound, clock);
            Commissioned wanted = clipsFrom(fal).commission(account, Aspect.UPRIGHT);
            JobOrder order = JobOrder.of(channel.id, account, "clip", "A clip", wanted);
            run(order, clipsFrom(fal).maker(wanted));

            assertThat(result(withFal.cancel(order.id())).detail()).contains("was told");
            result(withFal.cancel(order.id()));
            assertThat(fal.requests("PUT .*")).hasSize(1);

            result(jobs.retry(order.id()));
            run(order, clipsFrom(fal).maker(wanted));
            fal.next(Answer.json(400, Map.of("detail", "It is complete.")));
            JobSummary late = result(withFal.cancel(order.id()));
            assertThat(late.state()).isEqualTo(State.CANCELLED);
            assertThat(late.detail()).contains("may still charge", "It is complete.");
        }
    }

    @Test
    void aVideoWaitsForItsPictureAndIsReleasedOnlyOnceThatIsChecked() throws IOException {
        TinyRenders.install();
        try (StrictService painter = GeneratorStandIns.openAi(picture(), "");
                TestChannel channel = new TestChannel().withArticles().withPainter(painter.url())) {
            String painting = "illustration: {service: painter, per_video: 1, price: 0.05}";
            channel.with("sky: false\ngenerators: {%s}".formatted(painting));
            painter.next(Answer.json(402, "{}"));
            channel.run(new RunRequest(channel.id, LocalDate.now(clock), 1, null, null, 0, false, false));
            String id = only(channel).id();
            assertThat(only(channel).disposition()).isEqualTo(Disposition.PRODUCING);
            assertThat(get("/items/" + id).asString()).contains("no credit", "Go on without it");
            assertThat(result(desk.resumable(channel.items()))).hasSize(1);

            post("/api/v1/jobs/drain?channel=" + channel.id).then().statusCode(202);
            Item blocked = settled(channel, Disposition.BLOCKED);
            assertThat(blocked.reasons())
                    .singleElement()
                    .asString()
                    .startsWith("safety:")
                    .contains("None is set up");
            assertThat(blocked.work().spend().costMicros()).isEqualTo(50_000);
            assertThat(get("/items/" + id).asString()).contains("Vouch");
            decide(id, "approve").then().statusCode(409);

            decide(id, "vouch").then().statusCode(200);
            Item vouched = settled(channel, Disposition.IN_REVIEW);
            assertThat(CatalogEntry.of(vouched)
                            .provenance()
                            .generations()
                            .getFirst()
                            .screening()
                            .by())
                    .isEqualTo("owner");
            assertThat(findingsWithoutItsLabelOrComment(vouched))
                    .hasSize(2)
                    .allMatch(finding -> finding.gate() == Finding.Gate.PROVENANCE);

            channel.with("generators: {%s, safety: {check: moderation, service: painter}}".formatted(painting));
            given().contentType("application/json")
                    .body(Map.of(
                            "item",
                            id,
                            "line",
                            vouched.draft().lines().size(),
                            "medium",
                            "picture",
                            "prompt",
                            "A heron"))
                    .post("/api/v1/jobs")
                    .then()
                    .statusCode(200);
            Item edited = settled(channel, Disposition.IN_REVIEW);
            assertThat(edited.provenance().generations())
                    .hasSize(2)
                    .allMatch(Generation::passed)
                    .extracting(Generation::prompt)
                    .contains("A heron");
            assertThat(painter.requests("POST /images/generations"))
                    .as("one refused, and one for each picture")
                    .hasSize(3);
        }
    }

    private List<Finding> findingsWithoutItsLabelOrComment(Item item) throws IOException {
        Storyboard bare = item.storyboard()
                .withScenes(item.storyboard().scenes().stream()
                        .map(scene -> scene.withOverlays(List.of()))
                        .toList())
                .withComment(null);
        return new ReleaseGate(Fixtures.TOOLS, media)
                .inspect(camera.film(item.with(item.produced().with(bare), List.of()), _ -> {}));
    }

    private static MediaGenerator clipsFrom(StrictService fal) {
        Service queue =
                Service.at("fal", fal.url()).withKey("Authorization", "Key ", new Key("K", GeneratorStandIns.KEY));
        return new MediaGenerator(
                Generation.Medium.CLIP, MediaGenerator.Api.FAL, queue, "fal-ai/ltx-2.3/text-to-video/fast", 0.24, 1, 6);
    }

    private static byte[] picture() throws IOException {
        var png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(32, 48, BufferedImage.TYPE_INT_RGB), "png", png);
        return png.toByteArray();
    }

    private static Response decide(String id, String kind) {
        return given().contentType("application/json")
                .body(Map.of("kind", kind))
                .post("/api/v1/items/" + id + "/decisions");
    }

    private Item settled(TestChannel channel, Disposition disposition) {
        await().atMost(Duration.ofMinutes(3))
                .until(() -> only(channel).disposition() != Disposition.PRODUCING && !result(leases.taken(channel.id)));
        assertThat(only(channel).disposition())
                .as("%s", only(channel).reasons())
                .isEqualTo(disposition);
        return only(channel);
    }

    private static Item only(TestChannel channel) {
        return channel.items().getFirst();
    }

    private JobOrder order(String text) {
        return JobOrder.of("main", account, "words", text, new Words(account + text));
    }

    private Maker maker(Cost cost) {
        return (calls, _) -> calls.send(
                        service,
                        ServiceRequest.post("/make", Body.json(new Words("hello")))
                                .paid("words", "m", cost))
                .map(reply -> new Step.Made(reply.bytes(), "txt"));
    }

    private Job run(JobOrder order, Maker maker) {
        return result(jobs.run(order, maker, Duration.ZERO));
    }

    private Spend spent() {
        return result(ledger.spentBy(List.of(account)));
    }

    private static <T> T result(Uni<T> pending) {
        return pending.await().atMost(Duration.ofMinutes(2));
    }
}
