package dev.bowerbird.studio;

import dev.bowerbird.core.Joins;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Dub;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemChangedException;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.studio.dub.Dubbing;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;

/** Takes the dubs among a cycle's unwritten items to a script. They enter no contest, and no variety gate. */
@Singleton
class DubRoom {
    private final ItemStore items;
    private final Clock clock;

    DubRoom(ItemStore items, Clock clock) {
        this.items = items;
        this.clock = clock;
    }

    Uni<Void> write(List<Item> dubs, Day day, Clerk clerk) {
        return Joins.inTurn(dubs, dub -> write(dub, day, clerk)).replaceWithVoid();
    }

    private Uni<Item> write(Item item, Day day, Clerk clerk) {
        Dub dub = item.dub().orElseThrow();
        return day.mayCreate()
                .get()
                .chain(() -> items.get(dub.original()))
                .chain(original -> Uni.createFrom()
                        .deferred(() -> new Dubbing(original, dub, day.channel(), day.models(item.id()), clock)
                                .write(clerk.producing(item)))
                        .onFailure()
                        .recoverWithItem(failure -> clerk.broken(item, failure)))
                .chain(clerk::store)
                .chain(stored -> stored.disposition() == Disposition.PRODUCING && stored.awaitsWriting()
                        ? write(stored, day, clerk)
                        : Uni.createFrom().item(stored))
                // The owner decided on it meanwhile, so this work on it is dropped.
                .onFailure(ItemChangedException.class)
                .recoverWithItem(item);
    }
}
