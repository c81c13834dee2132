package dev.bowerbird.judging;

import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.judging.claims.Evidence;
import dev.bowerbird.judging.claims.Verifier;
import dev.bowerbird.judging.rules.Bait;
import dev.bowerbird.judging.rules.Posture;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.production.writing.Veto;
import dev.bowerbird.providers.local.LocalModels;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tone and grounding, for the openings and titles that a writer chooses among. It is strict, since another can be had. */
public final class HookVeto implements Veto {
    private static final double LEAST_SHARE_OF_KNOWN_WORDS = 2.0 / 3;

    private final LocalModels models;

    public HookVeto(LocalModels models) {
        this.models = models;
    }

    @Override
    public boolean allows(String line, String evidence) {
        if (Bait.isIn(line, Posture.STRICT) || Bait.isStale(line) || Bait.inventsAFigure(line, evidence)) {
            return false;
        }
        // The entailment model reads statements, and a question can take a falsehood for granted.
        Optional<Verifier> verifier = line.contains("?") ? Optional.empty() : Verifier.of(models);
        return verifier.map(reader -> reader.check(line, List.of(new Evidence("", "", evidence)))
                                .verdict()
                        == Verdict.SUPPORTED)
                .orElseGet(() -> keepsToItsWords(line, evidence));
    }

    private static boolean keepsToItsWords(String line, String evidence) {
        Set<String> known = Set.copyOf(Lexicon.stems(evidence));
        List<String> said = Lexicon.stems(line);
        return !said.isEmpty()
                && said.stream().filter(known::contains).count() >= LEAST_SHARE_OF_KNOWN_WORDS * said.size();
    }
}
