package dev.bowerbird.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.bowerbird.EventLoopWatch;
import dev.bowerbird.HandClock;
import dev.bowerbird.StudioClock;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.HaltedException;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.item.Spend;
import dev.bowerbird.providers.Key;
import dev.bowerbird.providers.Ledger;
import dev.bowerbird.providers.MediaServices;
import dev.bowerbird.providers.jobs.Job;
import dev.bowerbird.providers.jobs.Job.State;
import dev.bowerbird.providers.jobs.JobOrder;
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
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Each test has a day of its own, since the cap is the whole studio's. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
@ExtendWith(EventLoopWatch.class)
class JobsTest {
    private static final String SECRET = "a-key-for-the-stand-in";
    private static final AtomicInteger DAYS = new AtomicInteger();

    record Words(String text) {}

    @Inject
    Jobs jobs;

    @Inject
    MediaServices services;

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
