package dev.bowerbird.production.stock;

import dev.bowerbird.core.Resources;
import dev.bowerbird.core.Similarity;
import dev.bowerbird.library.Terms;
import dev.bowerbird.production.explainer.language.Lexicon;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The word lists by which sentences and captions are read. They hold stems, as {@link Terms} gives them. */
final class Vocabulary {
    private static final Map<String, String> ADJECTIVES = Map.of("lunar", "moon", "martian", "mar", "jovian", "jupit");

    static final Set<String> UNSEEN = stems("unseen");
    static final Set<String> CATALOGUE = stems("catalogue-words");
    static final Set<String> NAMESAKES = stems("namesakes");
    static final Set<String> OTHER_WORLDS =
            Set.copyOf(terms("Moon Mercury Venus Mars Jupiter Saturn Uranus Neptune Pluto"));
    private static final Set<String> UNFIT = Lexicon.words(String.join(" ", lines("unfit")));

    private Vocabulary() {}

    static boolean isUnfit(String text) {
        // The naked eye is innocent.
        return Similarity.words(text.replaceAll("(?i)naked[ -]eye", "")).stream()
                .anyMatch(UNFIT::contains);
    }

    /** The stems that carry meaning, in order. "Lunar" and "Moon" are one. */
    static List<String> terms(String text) {
        return Similarity.words(text.replaceAll("['’]s\\b", "")).stream()
                .filter(word -> !Lexicon.isFunctionWord(word))
                .flatMap(word -> Terms.of(word).stream())
                .map(term -> ADJECTIVES.getOrDefault(term, term))
                .toList();
    }

    static List<String> lines(String list) {
        try {
            return Resources.text("stock/" + list + ".txt")
                    .lines()
                    .filter(line -> !line.startsWith("#") && !line.isBlank())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Set<String> stems(String list) {
        return Set.copyOf(terms(String.join(" ", lines(list))));
    }
}
