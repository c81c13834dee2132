package dev.bowerbird.judging.claims;

import dev.bowerbird.providers.local.Embedder;
import dev.bowerbird.providers.local.Meaning;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A passage as it bears on one claim. The model reads a few sentences far better, and faster, than a page. */
final class Passage {
    /** In characters. */
    private static final int LONGEST_PREMISE = 1100;

    /** So many sentences, the best by their words, are also compared by meaning. */
    private static final int BY_MEANING = 12;

    /** A page's title is like any claim about the page, and says less than its text. */
    private static final double FOR_PROSE = 0.15;

    private final List<Sentence> sentences;

    /** For each term of the claim that the passage has: the fewer sentences hold it, the more it weighs. */
    private final Map<String, Double> weights = new HashMap<>();

    private final int terms;

    Passage(Evidence evidence, Set<String> claim) {
        this.sentences = Sentence.of(evidence);
        this.terms = claim.size();
        for (String term : claim) {
            long holders = sentences.stream()
                    .filter(sentence -> sentence.terms().contains(term))
                    .count();
            if (holders > 0) {
                weights.put(term, Math.log(1 + (double) sentences.size() / holders));
            }
        }
    }

    List<Sentence> sentences() {
        return sentences;
    }

    /** The share of the claim's terms that the passage has. */
    double coverage() {
        return terms == 0 ? 0 : (double) weights.size() / terms;
    }

    /** Only for a passage with a sentence. */
    Premise premise(String claim, @Nullable Embedder embedder) {
        List<Sentence> ranked = sentences.stream()
                .map(sentence -> Map.entry(sentence, weight(sentence, weights.keySet())))
                .sorted(Map.Entry.<Sentence, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
        if (sentences.stream().mapToInt(Sentence::length).sum() <= LONGEST_PREMISE) {
            return new Premise(
                    sentences,
                    ranked.stream().filter(Sentence::isProse).findFirst().orElse(ranked.getFirst()));
        }
        List<Sentence> likely = embedder == null ? ranked : byMeaning(ranked, claim, embedder);
        Sentence key = likely.getFirst();
        Set<Sentence> wanted = new LinkedHashSet<>(covering(key));
        // It often names what the key sentence only points to.
        wanted.add(sentences.get(Math.max(0, key.index() - 1)));
        likely.stream().limit(BY_MEANING / 2).forEach(wanted::add);
        return new Premise(fitting(wanted), key);
    }

    private List<Sentence> byMeaning(List<Sentence> ranked, String claim, Embedder embedder) {
        Meaning meant = embedder.meaning(claim);
        double whole = 1e-9 + weight(ranked.getFirst(), weights.keySet());
        Map<Sentence, Double> likeness = new LinkedHashMap<>();
        for (Sentence sentence : ranked.subList(0, Math.min(BY_MEANING, ranked.size()))) {
            double byWords = weight(sentence, weights.keySet()) / whole;
            likeness.put(
                    sentence,
                    byWords / 2 + meant.to(embedder.meaning(sentence.text())) + (sentence.isProse() ? FOR_PROSE : 0));
        }
        return likeness.entrySet().stream()
                .sorted(Map.Entry.<Sentence, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The key sentence, then each time the one that holds most of what is still missing of the claim. */
    private List<Sentence> covering(Sentence key) {
        List<Sentence> chosen = new ArrayList<>(List.of(key));
        Set<String> missing = new HashSet<>(weights.keySet());
        missing.removeAll(key.terms());
        while (!missing.isEmpty() && chosen.size() < BY_MEANING / 2) {
            Sentence next = Collections.max(
                    sentences,
                    Comparator.comparingDouble(
                            sentence -> weight(sentence, missing) + weight(sentence, weights.keySet()) / 5));
            if (!missing.removeAll(next.terms())) {
                break;
            }
            chosen.add(next);
        }
        return chosen;
    }

    private static List<Sentence> fitting(Set<Sentence> wanted) {
        List<Sentence> taken = new ArrayList<>();
        int room = LONGEST_PREMISE;
        for (Sentence sentence : wanted) {
            if (sentence.length() <= room) {
                taken.add(sentence);
                room -= sentence.length();
            }
        }
        taken.sort(Comparator.comparingInt(Sentence::index));
        return taken;
    }

    private double weight(Sentence sentence, Set<String> among) {
        return weights.entrySet().stream()
                .filter(term ->
                        among.contains(term.getKey()) && sentence.terms().contains(term.getKey()))
                .mapToDouble(Map.Entry::getValue)
                .sum();
    }
}
