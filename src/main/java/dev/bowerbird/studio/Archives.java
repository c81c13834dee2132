package dev.bowerbird.studio;

import dev.bowerbird.core.Channel;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.judging.grounding.Archive;
import dev.bowerbird.judging.grounding.LibraryArchive;
import dev.bowerbird.judging.grounding.WikipediaArchive;
import dev.bowerbird.library.Library;
import dev.bowerbird.signals.research.Research;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Where a claim is looked up when its script's own source leaves it open: the library, then Wikipedia. */
@Singleton
class Archives {
    private final Library library;
    private final Research research;
    private final ItemStore items;

    Archives(Library library, Research research, ItemStore items) {
        this.library = library;
        this.research = research;
        this.items = items;
    }

    /** For one item. Its drafts share most of their claims, so each is looked up once. */
    List<Archive> of(Channel channel) {
        Uni<Set<String>> barred = Uni.createFrom().deferred(items::barred);
        return List.of(
                remembering(new LibraryArchive(library, barred)),
                remembering(new WikipediaArchive(research, channel, barred)));
    }

    private static Archive remembering(Archive archive) {
        Map<String, Uni<Archive.Found>> searches = new ConcurrentHashMap<>();
        return claim -> searches.computeIfAbsent(
                claim, _ -> archive.search(claim).memoize().indefinitely());
    }
}
