package dev.bowerbird.studio.driver;

import dev.bowerbird.alerts.Alert;
import dev.bowerbird.alerts.Alerts;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Failures;
import dev.bowerbird.harness.refresh.RefreshState;
import dev.bowerbird.harness.refresh.Refresher;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jboss.logging.Logger;

/** Starts each channel's daily refresh of fitness. When one is due is stored, so restarts and replicas add none. */
@Singleton
class PendingRefreshes {
    private static final Logger LOG = Logger.getLogger(PendingRefreshes.class);
    private static final int MOST_AT_ONCE = 8;

    private final Refresher refresher;
    private final Alerts alerts;
    private final Set<String> underWay = ConcurrentHashMap.newKeySet();

    PendingRefreshes(Refresher refresher, Alerts alerts) {
        this.refresher = refresher;
        this.alerts = alerts;
    }

    /** Does not wait for the refresh. Unless it is scheduled, only what YouTube's terms demand is done. */
    Uni<Void> takeUp(Channel channel, boolean scheduled) {
        return refresher
                .hasWork(channel, scheduled)
                .invoke(due -> {
                    if (due && underWay.size() < MOST_AT_ONCE && underWay.add(channel.id())) {
                        start(channel, scheduled);
                    }
                })
                .replaceWithVoid();
    }

    private void start(Channel channel, boolean scheduled) {
        refresher
                .state(channel)
                .chain(before -> refresher
                        .keepUp(channel, scheduled)
                        .onFailure()
                        .call(failure -> alert(channel, before, failure)))
                .eventually(() -> underWay.remove(channel.id()))
                .subscribe()
                .with(
                        report -> report.filter(done -> done.read() + done.adopted() > 0)
                                .ifPresent(done -> done.lines().forEach(LOG::info)),
                        failure -> LOG.errorf(
                                "The refresh of fitness on %s failed: %s", channel.id(), Failures.describe(failure)));
    }

    /** One failure is often a passing outage, and is tried again in an hour. */
    private Uni<Void> alert(Channel channel, RefreshState before, Throwable failure) {
        return before.failure() == null
                ? Uni.createFrom().voidItem()
                : alerts.raise(channel, new Alert.RefreshFailed(Failures.describe(failure)));
    }
}
