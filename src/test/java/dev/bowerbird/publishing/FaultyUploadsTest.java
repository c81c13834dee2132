package dev.bowerbird.publishing;

import static dev.bowerbird.publishing.Rig.done;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bowerbird.LongForm;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.publishing.standin.Answer;
import dev.bowerbird.publishing.standin.Call;
import dev.bowerbird.publishing.standin.Fault;
import dev.bowerbird.publishing.standin.HostedVideo;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A video is never published twice, whatever goes wrong and whenever. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class FaultyUploadsTest {
    private static final int UPLOADS = 100;
    private static final int MOST_PASSES = 40;
    private static final int MOST_CHANCE_FAULTS = 4;
    private static final double CHANCE = 0.12;

    private enum Mishap {
        DROPPED_BEFORE,
        DROPPED_AFTER,
        ERROR_BEFORE,
        ERROR_AFTER,
        SESSION_EXPIRES_BEFORE,
        SESSION_EXPIRES_AFTER,
        TOKEN_EXPIRES,
        QUOTA,
        RESTART_BEFORE,
        RESTART_AFTER,
        HALF_STORED
    }

    private record Aim(Call.Kind step, Mishap mishap) {}

    private static final List<Call.Kind> STEPS = List.of(
            Call.Kind.OPEN,
            Call.Kind.PROBE,
            Call.Kind.CHUNK,
            Call.Kind.LAST_CHUNK,
            Call.Kind.CAPTIONS,
            Call.Kind.LIST,
            Call.Kind.UPDATE,
            Call.Kind.COVER,
            Call.Kind.TOKEN);

    private static final List<Aim> AIMS = STEPS.stream()
            .flatMap(step -> Stream.of(Mishap.values()).map(mishap -> new Aim(step, mishap)))
            .toList();

    private final List<Aim> met = new CopyOnWriteArrayList<>();
    /** Completed once the pass has begun, which may be after its first request has arrived. */
    private volatile CompletableFuture<CompletableFuture<?>> running = new CompletableFuture<>();

    @Inject
    Leases leases;

    @Test
    @LongForm
    void aHundredUploadsWithFaultsAtEveryStepEachLeaveExactlyOneVideo() throws Exception {
        uploadOnce(IntStream.range(0, UPLOADS).boxed().toList());

        assertThat(met).containsAll(AIMS);
    }

    /** The last chunk is where a second video could come from, so it meets every kind. */
    @Test
    void aSampleOfThoseUploadsEachLeaveExactlyOneVideo() throws Exception {
        uploadOnce(IntStream.range(0, AIMS.size())
                .filter(seed -> seed % 6 == 0 || AIMS.get(seed).step() == Call.Kind.LAST_CHUNK)
                .boxed()
                .toList());

        assertThat(met).extracting(Aim::step).containsAll(STEPS);
        assertThat(met)
                .containsAll(AIMS.stream()
                        .filter(aim -> aim.step() == Call.Kind.LAST_CHUNK)
                        .toList());
    }

    private void uploadOnce(List<Integer> seeds) throws Exception {
        try (Rig rig = new Rig()) {
            rig.connect();
            List<String> items = new ArrayList<>();
            for (int seed : seeds) {
                Random random = new Random(Hashes.seed(seed));
                // Starting afresh makes each upload ask for a token too.
                rig.restart();
                rig.youtube.listAfter(Duration.ofMinutes(random.nextInt(20)));
                rig.youtube.faults(plan(AIMS.get(seed % AIMS.size()), random));
                items.add(rig.approved("Video " + seed));
                seeThrough(rig, items.getLast());
            }

            assertThat(met).extracting(Aim::step).contains(Call.Kind.PLAYLIST);
            assertThat(rig.youtube.videos()).hasSameSizeAs(seeds);
            items.forEach(id -> assertPublishedOnce(rig, id));
            assertThat(rig.youtube.videos()).map(HostedVideo::publicSince).doesNotHaveDuplicates();
            System.out.printf(
                    "%d uploads met %d faults in %d requests.%n",
                    seeds.size(), met.size(), rig.youtube.calls().size());
        }
    }

    /** One fault that is aimed, so that every step meets every kind, and a few by chance. */
    private Function<Call, Fault> plan(Aim aim, Random random) {
        AtomicBoolean hit = new AtomicBoolean();
        AtomicInteger left = new AtomicInteger(MOST_CHANCE_FAULTS);
        return call -> {
            if (call.kind() == aim.step() && !hit.getAndSet(true)) {
                return inflict(aim, random);
            }
            double chance = call.kind() == Call.Kind.PLAYLIST ? 0.5 : CHANCE;
            return random.nextDouble() < chance && left.getAndDecrement() > 0
                    ? inflict(new Aim(call.kind(), Mishap.values()[random.nextInt(Mishap.values().length)]), random)
                    : Fault.NONE;
        };
    }

    private Fault inflict(Aim aim, Random random) {
        met.add(aim);
        Answer error = Answer.error(List.of(500, 502, 503, 504).get(random.nextInt(4)), "backendError");
        return switch (aim.mishap()) {
            case DROPPED_BEFORE -> new Fault.Dropped(false);
            case DROPPED_AFTER -> new Fault.Dropped(true);
            case ERROR_BEFORE -> new Fault.Answered(error, false);
            case ERROR_AFTER -> new Fault.Answered(error, true);
            case SESSION_EXPIRES_BEFORE -> new Fault.SessionsExpire(false);
            case SESSION_EXPIRES_AFTER -> new Fault.SessionsExpire(true);
            case TOKEN_EXPIRES -> new Fault.TokensExpire();
            case QUOTA -> Fault.error(403, "quotaExceeded");
            case HALF_STORED -> new Fault.HalfStored();
            case RESTART_BEFORE, RESTART_AFTER -> {
                // The pass stops dead with its request in the air, and stores nothing more.
                running.join().cancel(true);
                yield new Fault.Dropped(aim.mishap() == Mishap.RESTART_AFTER);
            }
        };
    }

    /** Publishes only when the publisher says that it has work, as the driver does. */
    private void seeThrough(Rig rig, String id) {
        for (int pass = 0; pass < MOST_PASSES; pass++) {
            if (rig.hasWork()) {
                pass(rig);
            } else if (rig.disposition(id) == Disposition.PUBLISHED
                    && stored(id).followUp().error() == null) {
                return;
            } else {
                rig.moveTo(Objects.requireNonNull(stored(id).followUp().at()));
            }
        }
        throw new AssertionError("It was never published: " + stored(id));
    }

    private void pass(Rig rig) {
        running = new CompletableFuture<>();
        CompletableFuture<PublishingReport> pass =
                rig.publisher.publish(rig.channel).subscribeAsCompletionStage();
        running.complete(pass);
        try {
            pass.join();
        } catch (CancellationException killed) {
            // The next pass would wait for the lease too, but a second at a time.
            await().pollInSameThread()
                    .pollInterval(Duration.ofMillis(5))
                    .until(() -> !done(leases.taken(rig.channel.id() + "/publishing")));
            rig.restart();
        }
    }

    private static void assertPublishedOnce(Rig rig, String id) {
        Item item = rig.approvals.item(id);
        HostedVideo video = rig.video(item.draft().title());
        assertThat(video.sha256 + ".mp4").isEqualTo(item.video().file());
        assertThat(video.captions).containsExactly(Approvals.CAPTIONS);
        assertThat(video.covered()).as("the cover of %s", video.title()).isTrue();
        assertThat(video.publicSince()).contains(rig.publication(id).postAt());
        assertThat(rig.publication(id).videoId()).isEqualTo(video.id);
        assertThat(item.history())
                .filteredOn(step -> step.to() == Disposition.PUBLISHED)
                .hasSize(1);
    }

    private static Posting stored(String id) {
        return done(new PostingStore().ofItems(List.of(id))).getFirst();
    }
}
