package dev.bowerbird.studio;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Workers;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.judging.claims.Evidence;
import dev.bowerbird.judging.grounding.Archive;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Library;
import dev.bowerbird.signals.research.Research;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Where a claim is looked up when its script's own source leaves it open: the library, then Wikipedia. */
@Singleton
class Archives {
    private static final int PASSAGES = 12;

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
        return List.of(remembering(this::inLibrary), remembering(claim -> inWikipedia(channel, claim)));
    }

    private Uni<Archive.Found> inLibrary(String claim) {
        return Workers.blocking(() -> library.consult(shelf -> shelf.passagesLike(claim, PASSAGES)))
                .chain(this::found);
    }

    private Uni<Archive.Found> inWikipedia(Channel channel, String claim) {
        return research.ofClaim(channel, claim)
                .chain(this::found)
                .onFailure(Failures::expected)
                .recoverWithItem(failure ->
                        new Archive.Found(List.of(), "Wikipedia was not searched: " + Failures.describe(failure)));
    }

    /** A passage for which a video was retracted supports nothing. */
    private Uni<Archive.Found> found(List<Article> articles) {
        return items.barred()
                .map(barred -> new Archive.Found(
                        articles.stream()
                                .flatMap(article -> article.passages().stream()
                                        .filter(passage -> !barred.contains(passage.id()))
                                        .map(passage -> new Evidence(article.file(), article.title(), passage.text())))
                                .toList(),
                        ""));
    }

    private static Archive remembering(Archive archive) {
        Map<String, Uni<Archive.Found>> searches = new ConcurrentHashMap<>();
        return claim -> searches.computeIfAbsent(
                claim, _ -> archive.search(claim).memoize().indefinitely());
    }
}
