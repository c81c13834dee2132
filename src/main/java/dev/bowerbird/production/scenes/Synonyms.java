package dev.bowerbird.production.scenes;

import dev.bowerbird.core.Similarity;
import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.library.Terms;
import dev.bowerbird.production.explainer.language.Lexicon;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Finds the pictures whose name a sentence says in another word: "bike" for a bicycle. A picture that is merely close
 * to the sentence in meaning is too often of something else, such as lunar craters for those of Callisto.
 */
final class Synonyms {
    /** Neighbours such as violin and cello score just below. */
    private static final double SAME_THING = 0.78;

    /** The sentence must be about the thing, and not only use a word for it. */
    private static final double ABOUT_IT = 0.35;

    private static final int MOST_NAMES = 500;
    private static final int LONGEST_NAME = 3;

    private final Map<String, List<Picture>> byName = new LinkedHashMap<>();
    private final Likeness likeness;

    Synonyms(List<Picture> pictures, Likeness likeness) {
        this.likeness = likeness;
        for (Picture picture : pictures) {
            String name = picture.name().toLowerCase(Locale.ROOT);
            if (isCommon(picture.nameTerms()) && (byName.size() < MOST_NAMES || byName.containsKey(name))) {
                byName.computeIfAbsent(name, _ -> new ArrayList<>()).add(picture);
            }
        }
    }

    /** Closest first. Blocks. */
    List<Picture> namedIn(String sentence) {
        if (byName.isEmpty() || likeness.meaning(sentence).isEmpty()) {
            return List.of();
        }
        List<String> said = Terms.of(sentence);
        List<String> phrases = phrases(sentence);
        return byName.entrySet().stream()
                // Where they share a word, the rules for words have refused the picture for a reason.
                .filter(named -> Collections.disjoint(Terms.of(named.getKey()), said))
                .filter(named -> likeness.between(sentence, named.getKey()) >= ABOUT_IT)
                .filter(named ->
                        phrases.stream().anyMatch(phrase -> likeness.between(phrase, named.getKey()) >= SAME_THING))
                .sorted(Comparator.comparingDouble(named -> -likeness.between(sentence, named.getKey())))
                .flatMap(named -> named.getValue().stream())
                .toList();
    }

    /** Each word that can name a thing, alone and with the next. */
    private static List<String> phrases(String sentence) {
        List<String> words = Similarity.words(sentence);
        List<String> phrases = new ArrayList<>();
        String before = "";
        for (String word : words) {
            boolean telling = !Lexicon.isFunctionWord(word) && isCommon(Terms.of(word));
            if (telling) {
                phrases.add(word);
            }
            if (telling && !before.isEmpty()) {
                phrases.add(before + " " + word);
            }
            before = telling ? word : "";
        }
        return phrases;
    }

    /** To the model, one planet or mission is much like the next. */
    private static boolean isCommon(List<String> terms) {
        return !terms.isEmpty()
                && terms.size() <= LONGEST_NAME
                && terms.stream().noneMatch(term -> Worlds.isWorld(term) || term.matches(".*\\d.*"));
    }
}
