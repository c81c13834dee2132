package dev.bowerbird.publishing;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.item.ItemStore;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.function.Function;

/** The publisher's own lease on a channel. It is not the cycle's, so an approval is uploaded while a render runs. */
@Singleton
class Latch {
    private final ItemStore items;
    private final PostingStore postings;
    private final Leases leases;
    private final KillSwitch killSwitch;
    private final Clock clock;

    Latch(ItemStore items, PostingStore postings, Leases leases, KillSwitch killSwitch, Clock clock) {
        this.items = items;
        this.postings = postings;
        this.leases = leases;
        this.killSwitch = killSwitch;
        this.clock = clock;
    }

    <T> Uni<T> holding(Channel channel, Function<Records, Uni<T>> work) {
        return leases.holding(
                channel.id() + "/publishing",
                () -> {},
                lease -> postings.takeOver(channel.id(), lease)
                        .chain(() ->
                                work.apply(new Records(channel, lease, items, postings, leases, killSwitch, clock))));
    }
}
