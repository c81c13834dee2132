package dev.bowerbird.judging.grounding;

import dev.bowerbird.judging.claims.Evidence;
import dev.bowerbird.library.Terms;
import dev.bowerbird.production.explainer.language.Sentences;
import dev.bowerbird.providers.local.Embedder;
import dev.bowerbird.providers.local.LocalModels;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Picks the passages that bear most on a claim: a shortlist by words, then ordered by meaning as well. */
final class Nearest {
    private static final int SHORTLIST = 8;
    private static final int KEPT = 2;

    /** With neither this share of the claim's words nor this cosine, a passage is about something else. */
    private static final double LEAST_SHARE = 0.5;

    private static final double LEAST_LIKENESS = 0.5;

    private record Candidate(Evidence passage, String sentence, double share, double likeness) {}

    private final String claim;
    private final Set<String> terms;

    Nearest(String claim) {
        this.claim = claim;
        this.terms = Set.copyOf(Terms.of(claim));
    }

    /** Blocks. Best first. */
    List<Evidence> among(List<Evidence> passages, LocalModels models) {
        Optional<Embedder> embedder = models.embedder();
        return passages.stream()
                .distinct()
                .map(this::byWords)
                .filter(candidate -> candidate.share() > 0)
                .sorted(Comparator.comparingDouble(Candidate::share).reversed())
                .limit(SHORTLIST)
                .map(candidate ->
                        embedder.map(model -> byMeaning(candidate, model)).orElse(candidate))
                .filter(candidate -> candidate.share() >= LEAST_SHARE || candidate.likeness() >= LEAST_LIKENESS)
                .sorted(Comparator.comparingDouble(candidate -> -candidate.share() / 2 - candidate.likeness()))
                .limit(KEPT)
                .map(Candidate::passage)
                .toList();
    }

    /** The share of the claim's words that the text has. */
    double share(String text) {
        Set<String> held = Set.copyOf(Terms.of(text));
        return (double) terms.stream().filter(held::contains).count() / Math.max(1, terms.size());
    }

    /** That share in the passage's best sentence, which may leave its subject to the title. */
    double share(Evidence passage) {
        return byWords(passage).share();
    }

    private Candidate byWords(Evidence passage) {
        return Sentences.of(passage.text()).stream()
                .map(sentence -> new Candidate(passage, sentence, share(passage.title() + " " + sentence), 0))
                .max(Comparator.comparingDouble(Candidate::share))
                .orElseThrow();
    }

    private Candidate byMeaning(Candidate candidate, Embedder embedder) {
        double likeness = embedder.meaning(claim).to(embedder.meaning(candidate.sentence()));
        return new Candidate(candidate.passage(), candidate.sentence(), candidate.share(), likeness);
    }
}
