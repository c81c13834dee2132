package dev.bowerbird.studio.driver;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Failures;
import dev.bowerbird.publishing.Publisher;
import dev.bowerbird.publishing.PublishingReport;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jboss.logging.Logger;

/** Calls the publisher between cycles, whenever it has something to do. */
@Singleton
class PendingUploads {
    private static final Logger LOG = Logger.getLogger(PendingUploads.class);

    private static final int MOST_AT_ONCE = 8;
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(30);

    private final Function<Channel, Uni<Boolean>> hasWork;
    private final Function<Channel, Uni<PublishingReport>> pass;
    private final Clock clock;
    private final Map<String, Backoff> backoffs = new ConcurrentHashMap<>();
    private final Set<String> underWay = ConcurrentHashMap.newKeySet();

    @Inject
    PendingUploads(Publisher publisher, Clock clock) {
        this(publisher::hasWork, publisher::publish, clock);
    }

    PendingUploads(
            Function<Channel, Uni<Boolean>> hasWork, Function<Channel, Uni<PublishingReport>> pass, Clock clock) {
        this.hasWork = hasWork;
        this.pass = pass;
        this.clock = clock;
    }

    /** Does not wait for the pass, since an upload can take minutes. */
    Uni<Void> takeUp(Channel channel) {
        return hasWork.apply(channel)
                .invoke(due -> {
                    if (!due) {
                        backoffs.remove(channel.id());
                    } else if (backoff(channel).over(clock.instant())
                            && underWay.size() < MOST_AT_ONCE
                            && underWay.add(channel.id())) {
                        publish(channel);
                    }
                })
                .replaceWithVoid();
    }

    /** Every pass lengthens the pause, and only having no work left ends it. */
    private void publish(Channel channel) {
        Uni.createFrom()
                .deferred(() -> pass.apply(channel))
                .eventually(() -> {
                    backoffs.put(channel.id(), backoff(channel).longer(clock.instant(), LONGEST_PAUSE));
                    underWay.remove(channel.id());
                })
                .subscribe()
                .with(
                        _ -> {},
                        failure -> LOG.errorf("Publishing on %s failed: %s", channel.id(), Failures.describe(failure)));
    }

    private Backoff backoff(Channel channel) {
        return backoffs.getOrDefault(channel.id(), Backoff.NONE);
    }
}
