package dev.bowerbird.judging.grounding;

import dev.bowerbird.core.Workers;
import dev.bowerbird.library.Library;
import io.smallrye.mutiny.Uni;
import java.util.Set;

/**
 * The owner's library, searched by words.
 *
 * @param barred the ids of the passages for which a video was retracted
 */
public record LibraryArchive(Library library, Uni<Set<String>> barred) implements Archive {
    private static final int PASSAGES = 12;

    @Override
    public Uni<Found> search(String claim) {
        return Workers.blocking(() -> library.consult(shelf -> shelf.passagesLike(claim, PASSAGES)))
                .chain(articles -> barred.map(ids -> Found.in(articles, ids)));
    }
}
