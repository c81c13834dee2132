package dev.bowerbird.judging.claims;

import dev.bowerbird.core.Similarity;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.providers.local.Embedder;
import dev.bowerbird.providers.local.Entailment;
import dev.bowerbird.providers.local.LocalModels;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides one English claim against the passages that it is given. It blocks. */
public final class Verifier {
    private static final double SUPPORTS = 0.5;
    private static final double CONTRADICTS = 0.9;

    private final Entailment entailment;
    private final @Nullable Embedder embedder;

    public Verifier(Entailment entailment, @Nullable Embedder embedder) {
        this.entailment = entailment;
        this.embedder = embedder;
    }

    /** Empty when the entailment model cannot run. */
    public static Optional<Verifier> of(LocalModels models) {
        return models.entailment()
                .map(entailment -> new Verifier(entailment, models.embedder().orElse(null)));
    }

    /** The first passage that supports the claim settles it, so the cited one belongs first. */
    public Finding check(String claim, List<Evidence> passages) {
        Set<String> terms = Terms.of(claim);
        Finding best = new Finding(Verdict.UNSUPPORTED, null, "", "No source speaks of it.", 0);
        for (Evidence evidence : passages) {
            Passage passage = new Passage(evidence, terms);
            if (passage.coverage() == 0) {
                continue;
            }
            Finding finding = check(claim, terms, passage);
            if (finding.verdict() == Verdict.SUPPORTED) {
                return finding;
            }
            if (best.evidence() == null
                    || best.verdict() != Verdict.CONTRADICTED && finding.verdict() == Verdict.CONTRADICTED) {
                best = finding;
            }
        }
        return best;
    }

    private Finding check(String claim, Set<String> terms, Passage passage) {
        List<String> words = Similarity.words(claim);
        for (Sentence sentence : passage.sentences()) {
            if (Similarity.words(sentence.text()).equals(words)) {
                return new Finding(
                        Verdict.SUPPORTED,
                        sentence.evidence(),
                        sentence.text(),
                        "The source says so in these words.",
                        1);
            }
        }
        Premise premise = passage.premise(claim, embedder);
        Entailment.Odds odds = entailment.weigh(premise.text(), claim);
        Verdict verdict = odds.follows() >= SUPPORTS
                ? Verdict.SUPPORTED
                : odds.conflicts() >= CONTRADICTS ? Verdict.CONTRADICTED : Verdict.UNSUPPORTED;
        String reason = switch (verdict) {
            case SUPPORTED -> "It follows from the source.";
            case CONTRADICTED -> "The source says otherwise.";
            case UNSUPPORTED -> "The source does not say all of it.";
        };
        return new Finding(verdict, premise.evidence(), premise.quote(terms), reason, odds.follows());
    }
}
