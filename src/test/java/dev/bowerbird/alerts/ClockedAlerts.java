package dev.bowerbird.alerts;

import dev.bowerbird.core.Settings;
import dev.bowerbird.core.events.EventLog;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Clock;

/** The real alerts on a test's own clock, for tests in other packages. */
@Singleton
public class ClockedAlerts {
    @Inject
    Settings settings;

    @Inject
    DeliveryStore store;

    @Inject
    WebhookClient client;

    public Alerts on(Clock clock) {
        return new Alerts(settings, store, client, new DeskAddress(settings), new EventLog(clock), clock);
    }
}
