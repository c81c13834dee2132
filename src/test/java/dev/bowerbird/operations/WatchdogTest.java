package dev.bowerbird.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.BorrowedSettings;
import dev.bowerbird.Fixtures;
import dev.bowerbird.HandClock;
import dev.bowerbird.TestStudio;
import dev.bowerbird.alerts.Alerts;
import dev.bowerbird.alerts.WebhookStandIn;
import dev.bowerbird.core.Outage;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.storage.Disks;
import dev.bowerbird.core.storage.Storage;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class WatchdogTest {
    @Inject
    StudioFolder studio;

    @Inject
    Storage storage;

    @Inject
    Alerts alerts;

    private final HandClock clock = new HandClock(Fixtures.NOW);
    private BorrowedSettings settings;
    private WebhookStandIn hook;
    private Watchdog watchdog;

    /** No disk has as much room as this watchdog wants. */
    @BeforeEach
    void start() throws IOException {
        hook = new WebhookStandIn();
        settings = new BorrowedSettings(studio);
        settings.write("channels: [{id: one, alerts: {webhook: \"%1$s\"}}, {id: two, alerts: {webhook: \"%1$s\"}}]"
                .formatted(hook.address()));
        Disks disks = new Disks(studio, new Settings(studio, Map.of(Disks.VARIABLE, "999999999")));
        watchdog = new Watchdog(storage, disks, alerts, clock);
    }

    @AfterEach
    void stop() throws IOException {
        settings.close();
        hook.close();
    }

    private void tickAfter(Duration time) {
        clock.pass(time);
        watchdog.tick().await().indefinitely();
    }

    private void roomAgain() {
        watchdog.note(Outage.DISK_FULL, Optional.empty()).await().indefinitely();
    }

    @Test
    void theOwnerHearsOnceOfAnOutageThatLastsAndOfItsEnd() {
        tickAfter(Duration.ZERO);
        tickAfter(Watchdog.BEFORE_ALERT);
        tickAfter(Duration.ofHours(1));
        roomAgain();
        roomAgain();

        assertThat(hook.posts())
                .map(WebhookStandIn.Post::body)
                .satisfiesExactly(
                        began -> assertThat(began).contains("The disk is full", "999,999,999 MB"),
                        ended -> assertThat(ended).contains("The disk has room again"));
    }

    @Test
    void aShortOneNeedsNobody() {
        tickAfter(Duration.ZERO);
        tickAfter(Watchdog.BEFORE_ALERT.minusSeconds(1));
        roomAgain();

        assertThat(hook.posts()).isEmpty();
    }

    @Test
    void anAlertThatDidNotArriveIsSentAgain() {
        hook.answerWith(503);
        tickAfter(Duration.ZERO);
        tickAfter(Watchdog.BEFORE_ALERT);
        tickAfter(Duration.ofSeconds(5));
        assertThat(hook.posts()).hasSize(1);

        hook.answerWith(200);
        tickAfter(Duration.ofMinutes(1));
        tickAfter(Duration.ofMinutes(1));

        assertThat(hook.posts()).hasSize(2);
    }
}
