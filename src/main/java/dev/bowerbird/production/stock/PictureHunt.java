package dev.bowerbird.production.stock;

import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.library.MediaFile;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Finds and fetches a picture for one line after another of one video. Blocks. */
final class PictureHunt {
    private static final int MOST_DOWNLOADS_A_LINE = 4;
    private static final double LEAST_CLIP_SECONDS = 3;

    /** A work, and its name in the media store. */
    record Found(Listed work, String stored) {}

    private final List<Catalogue> catalogues;
    private final Searcher searcher;
    private final Likeness likeness;
    private final Predicate<String> free;

    /** Pages, titles and stored names: one photo can be in two collections, and a series shares its title. */
    private final Set<String> tried = new HashSet<>();

    /** @param free whether a page or a stored name is in none of the channel's other videos */
    PictureHunt(List<Catalogue> catalogues, Searcher searcher, Likeness likeness, Predicate<String> free) {
        this.catalogues = catalogues;
        this.searcher = searcher;
        this.likeness = likeness;
        this.free = free;
    }

    Optional<Found> find(Need need) {
        Relevance relevance = new Relevance(need, likeness);
        int downloads = 0;
        for (boolean scarce : List.of(false, true)) {
            for (String words : need.searches()) {
                for (Searcher.Hit hit : relevance.passing(
                        hits(words, scarce), each -> each.work().caption())) {
                    Listed work = hit.work();
                    if (!tried.add(work.page()) || tried.contains(work.caption().title()) || !free.test(work.page())) {
                        continue;
                    }
                    Optional<String> stored = searcher.fetch(hit, LEAST_CLIP_SECONDS)
                            .filter(tried::add)
                            .filter(free);
                    if (stored.isPresent() || ++downloads == MOST_DOWNLOADS_A_LINE) {
                        tried.add(work.caption().title());
                        return stored.map(name -> new Found(work, name));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Clips first, so that one wins among equals. */
    private List<Searcher.Hit> hits(String words, boolean scarce) {
        return catalogues.stream()
                .filter(catalogue -> catalogue.scarce() == scarce)
                .flatMap(catalogue -> searcher.search(catalogue, words).stream())
                .filter(hit -> !tried.contains(hit.work().page()))
                .sorted(Comparator.comparing(hit -> hit.work().kind() != MediaFile.Kind.CLIP))
                .toList();
    }
}
