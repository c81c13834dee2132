package dev.bowerbird.studio.driver;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Failures;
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

    private final Refresher refresher;
    private final Set<String> underWay = ConcurrentHashMap.newKeySet();

    PendingRefreshes(Refresher refresher) {
        this.refresher = refresher;
    }

    /** Does not wait for the refresh. Unless it is scheduled, only what YouTube's terms demand is done. */
    Uni<Void> takeUp(Channel channel, boolean scheduled) {
        return refresher
                .hasWork(channel, scheduled)
                .invoke(due -> {
                    if (due && underWay.add(channel.id())) {
                        start(channel, scheduled);
                    }
                })
                .replaceWithVoid();
    }

    private void start(Channel channel, boolean scheduled) {
        refresher
                .keepUp(channel, scheduled)
                .eventually(() -> underWay.remove(channel.id()))
                .subscribe()
                .with(
                        report -> report.filter(done -> done.read() + done.adopted() > 0)
                                .ifPresent(done -> done.lines().forEach(LOG::info)),
                        failure -> LOG.errorf(
                                "The refresh of fitness on %s failed: %s", channel.id(), Failures.describe(failure)));
    }
}
