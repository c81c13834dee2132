package dev.bowerbird.studio;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.core.lease.Leases;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Spend;
import dev.bowerbird.providers.Ledger;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Takes a cycle's written items to videos. The media of later items are fetched while earlier ones are rendered, and one
 * item is spoken or checked while another is filmed.
 */
@Singleton
public class RenderLine {
    public static final int RENDERS_AT_ONCE = 2;

    private final ItemStore items;
    private final Leases leases;
    private final Likenesses likenesses;
    private final Workshop workshop;
    private final Ledger ledger;

    RenderLine(ItemStore items, Leases leases, Likenesses likenesses, Workshop workshop, Ledger ledger) {
        this.items = items;
        this.leases = leases;
        this.likenesses = likenesses;
        this.workshop = workshop;
        this.ledger = ledger;
    }

    /** What the owner has changed comes first, since they may be waiting. Gives what the items' media cost. */
    Uni<Spend> render(List<Item> written, Day day, Lease lease, RunObserver observer) {
        if (written.isEmpty()) {
            return Uni.createFrom().item(Spend.NOTHING);
        }
        List<Item> inOrder = written.stream()
                .sorted(Comparator.comparing(item -> item.revision() == 1))
                .toList();
        List<String> accounts = inOrder.stream().map(Item::id).toList();
        return ledger.spentBy(accounts)
                .call(() -> overlapped(inOrder, day, lease, observer))
                .chain(before -> ledger.spentBy(accounts).map(after -> after.minus(before)));
    }

    private Uni<Void> overlapped(List<Item> written, Day day, Lease lease, RunObserver observer) {
        return ChannelHistory.load(items, day.channel().id(), day.date())
                .map(history -> new AtomicReference<>(RecentScripts.of(history, likenesses.of(day))))
                .chain(recent -> Joins.pipelined(
                        written,
                        item -> supply(item, day, Objects.requireNonNull(recent.get()), lease, observer)
                                // So that the next item does not get the same picture or track.
                                .invoke(ready ->
                                        ready.ifPresent(whole -> recent.updateAndGet(scripts -> scripts.with(whole)))),
                        workshop.atOnce(),
                        item -> finish(item, day, lease, observer)));
    }

    private Uni<Optional<Item>> supply(Item item, Day day, RecentScripts recent, Lease lease, RunObserver observer) {
        return unchanged(item, day, lease)
                .chain(current -> current.isEmpty()
                        ? Uni.createFrom().item(current)
                        : workshop.supply(item, day, recent, lease, observer));
    }

    private Uni<?> finish(Item item, Day day, Lease lease, RunObserver observer) {
        return unchanged(item, day, lease)
                .call(current ->
                        current.isEmpty() ? Uni.createFrom().voidItem() : workshop.finish(item, day, lease, observer));
    }

    /** Empty when the owner has decided on the item meanwhile. Fails when this cycle must not go on. */
    private Uni<Optional<Item>> unchanged(Item item, Day day, Lease lease) {
        return leases.confirm(lease)
                .call(day.mayCreate())
                .chain(() -> items.get(item.id()))
                .map(current -> Optional.of(item).filter(_ -> current.version() == item.version()));
    }
}
