package dev.bowerbird.judging.grounding;

import dev.bowerbird.judging.claims.Evidence;
import dev.bowerbird.library.Article;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Set;

/** Somewhere to look when a script's own source leaves a claim unsupported. */
@FunctionalInterface
public interface Archive {
    /** The note says why the search was not made, or not in full. It is empty otherwise. */
    record Found(List<Evidence> passages, String note) {
        static Found in(List<Article> articles, Set<String> barred) {
            List<Evidence> passages = articles.stream()
                    .flatMap(article -> article.passages().stream()
                            .filter(passage -> !barred.contains(passage.id()))
                            .map(passage -> new Evidence(article.file(), article.title(), passage.text())))
                    .toList();
            return new Found(passages, "");
        }
    }

    /** Passages that may bear on the claim. It never blocks, and an outage is a note, not a failure. */
    Uni<Found> search(String claim);
}
