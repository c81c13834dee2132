package dev.bowerbird.harness.digest;

import static com.mongodb.client.model.Filters.in;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.BorrowedSettings;
import dev.bowerbird.HandClock;
import dev.bowerbird.TestStudio;
import dev.bowerbird.alerts.ClockedAlerts;
import dev.bowerbird.alerts.WebhookStandIn;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.harness.LabChannel;
import dev.bowerbird.harness.StandingVideos;
import dev.bowerbird.harness.lab.Lab;
import dev.bowerbird.harness.lab.MadeUpHistory;
import dev.bowerbird.providers.Ledger;
import dev.bowerbird.providers.RequestEntity;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class WeeklyDigestTest {
    private static final Instant DUE = Instant.parse("2027-03-15T09:00:00Z");

    @Inject
    StudioFolder studio;

    @Inject
    Settings settings;

    @Inject
    Lab lab;

    @Inject
    LabChannel labChannel;

    @Inject
    StandingVideos videos;

    @Inject
    Ledger ledger;

    @Inject
    ClockedAlerts alerts;

    private final HandClock clock = new HandClock(DUE);
    private final String id = "w" + UUID.randomUUID();
    private BorrowedSettings file;
    private WebhookStandIn hook;

    @BeforeEach
    void start() throws IOException {
        file = new BorrowedSettings(studio);
        hook = new WebhookStandIn();
        configure("on");
    }

    @AfterEach
    void stop() throws IOException {
        file.close();
        hook.close();
    }

    @Test
    void eachWeekIsSentOnceHoweverManyServersAsk() throws IOException {
        try (MadeUpHistory _ = history()) {
            done(Joins.all(Stream.generate(() -> server().sendIfDue(channel()))
                    .limit(4)
                    .toList()));
            clock.pass(Duration.ofDays(7).minusMinutes(1));
            tick();
            assertThat(hook.posts()).hasSize(1);
            assertThat(hook.posts().getFirst().body())
                    .contains("weekly-digest", "The week of 1 March 2027", "Best video");

            clock.pass(Duration.ofDays(2));
            tick();
            assertThat(hook.posts()).hasSize(2);
            assertThat(hook.posts().getLast().body()).contains("The week of 8 March 2027");
        }
    }

    @Test
    void oneThatDidNotArriveIsRetriedAndNotRaisedAgain() throws IOException {
        try (MadeUpHistory _ = history()) {
            hook.answerWith(503);
            tick();
            hook.answerWith(204);
            clock.pass(Duration.ofMinutes(2));
            tick();
            assertThat(hook.posts()).hasSize(1);

            done(alerts.on(clock).retry(channel()));
            tick();
            assertThat(hook.posts()).hasSize(2);
        }
    }

    @Test
    void nothingIsSentBeforeTheFirstResultOrWhenItIsTurnedOff() throws IOException {
        tick();
        try (MadeUpHistory _ = history()) {
            configure("Off");
            tick();
            configure("sometimes");
            assertThatThrownBy(this::tick).hasMessageContaining("on or off");
        }
        assertThat(hook.posts()).isEmpty();
    }

    @Test
    void theCostIsThatOfTheChannelsOwnWeek() {
        done(RequestEntity.persist(List.of(
                request(id, "2027-02-28T23:59:59Z", 9_000_000L),
                request(id, "2027-03-01T00:00:00Z", 250_000L),
                request(id, "2027-03-07T23:59:59Z", null),
                request(id, "2027-03-08T00:00:00Z", 9_000_000L),
                request("another", "2027-03-03T00:00:00Z", 9_000_000L))));

        assertThat(new DigestWords(done(server().of(channel(), null))).cost())
                .isEqualTo("At least $0.25 for 2 model requests, 1 of unknown price.");
    }

    private static RequestEntity request(String channel, String at, @Nullable Long costMicros) {
        RequestEntity request = new RequestEntity();
        request.channel = channel;
        request.at = Instant.parse(at);
        request.day = at.substring(0, 10);
        request.costMicros = costMicros;
        return request;
    }

    @AfterEach
    void forgetTheRequests() {
        done(RequestEntity.mongoCollection().deleteMany(in("channel", id, "another")));
    }

    private MadeUpHistory history() throws IOException {
        return new MadeUpHistory(studio, id, LocalDate.ofInstant(DUE, ZoneOffset.UTC), 14, 3);
    }

    private void configure(String digest) throws IOException {
        file.write("channels: [{id: %s, zone: UTC, alerts: {webhook: \"%s\", digest: %s}}]"
                .formatted(id, hook.address(), digest));
    }

    private Digests server() {
        return new Digests(lab, labChannel, videos, ledger, alerts.on(clock), clock);
    }

    private void tick() {
        done(server().sendIfDue(channel()));
    }

    private Channel channel() {
        return settings.channel(id);
    }

    private static <T> T done(Uni<T> work) {
        return work.await().indefinitely();
    }
}
