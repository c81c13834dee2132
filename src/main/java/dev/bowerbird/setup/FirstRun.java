package dev.bowerbird.setup;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.FolderLock;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.ItemStore;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.LocalDate;
import java.util.function.UnaryOperator;

/** Knows whether a studio is still new, and what its owner chose to pass over. */
@Singleton
public class FirstRun {
    private static final LocalDate ANY_DAY = LocalDate.of(9999, 1, 1);

    private final StudioFolder studio;
    private final Settings settings;
    private final ItemStore items;

    FirstRun(StudioFolder studio, Settings settings, ItemStore items) {
        this.studio = studio;
        this.settings = settings;
        this.items = items;
    }

    /** True until a channel has begun a video, or the owner has left the first-run page for the desk. */
    public Uni<Boolean> needed() {
        return Workers.blocking(() -> Bookmark.read(studio).left())
                .chain(left -> left ? Uni.createFrom().item(false) : noChannelHasItems());
    }

    public Uni<Void> leave() {
        return Workers.blocking(() -> change(Bookmark::leaving)).replaceWithVoid();
    }

    public Uni<Void> skip(Channel channel, Step step) {
        if (!step.optional()) {
            return Uni.createFrom()
                    .failure(new BadInputException(
                            "The step \"%s\" cannot be skipped. Only model, library and youtube can."
                                    .formatted(step.label())));
        }
        return Workers.blocking(() -> change(bookmark -> bookmark.skipping(channel.id(), step)))
                .replaceWithVoid();
    }

    Uni<Boolean> hasItems(Channel channel) {
        return items.latest(channel.id(), ANY_DAY, 1).map(latest -> !latest.isEmpty());
    }

    private Uni<Boolean> noChannelHasItems() {
        return Workers.blocking(settings::channels)
                .onItem()
                .transformToMulti(channels -> Multi.createFrom().iterable(channels))
                .onItem()
                .transformToUniAndConcatenate(this::hasItems)
                .collect()
                .asList()
                .map(answers -> !answers.contains(true));
    }

    private Bookmark change(UnaryOperator<Bookmark> change) throws IOException {
        try (var _ = FolderLock.take(studio, "set-up")) {
            Bookmark changed = change.apply(Bookmark.read(studio));
            changed.write(studio);
            return changed;
        }
    }
}
