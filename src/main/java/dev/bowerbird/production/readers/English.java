package dev.bowerbird.production.readers;

import dev.bowerbird.core.Resources;
import dev.bowerbird.production.explainer.language.Lexicon;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Tells a line that is clearly in another language. One line is too short to prove that it is English, and headlines
 * are full of foreign names, so the doubt goes to English.
 */
final class English {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+(?:['’][\\p{L}\\p{M}]+)?");
    private static final Pattern ELISION = Pattern.compile("(?:l|qu|c|j|n|s|dell|nell|all)['’]\\p{L}{3,}");

    /** With the accents of borrowed words, such as "café" and "naïve". */
    private static final Pattern SPELLED_AS_ENGLISH = Pattern.compile("[a-z'’âçéèêïñôû]+");

    private static final int FEWEST_SIGNS = 4;

    /** Common English words that other languages in Latin letters do not have. */
    private static final Set<String> OWN = Lexicon.words("""
            the and this that these those with from you your what why how who when where which they their she his
            it its it's are were been have not but about would could should can does did there here than into after
            says said out up new our of to""");

    private static final Set<String> FOREIGN = foreignWords();

    /** These stand between the parts of a name in English too. */
    private static final Set<String> PARTICLES =
            Lexicon.words("de del della der da das di do dos du des el la le las los van von y");

    private English() {}

    static boolean isClearlyNot(String text) {
        List<String> words = WORD.matcher(Normalizer.normalize(text, Normalizer.Form.NFC))
                .results()
                .map(MatchResult::group)
                .toList();
        long own = words.stream().map(English::lower).filter(OWN::contains).count();
        if (isMostlyInOtherLetters(text)) {
            return own == 0;
        }
        int signs = text.contains("¿") || text.contains("¡") ? 2 : 0;
        Set<String> seen = new HashSet<>();
        for (int place = 0; place < words.size(); place++) {
            signs += seen.add(lower(words.get(place))) ? signsOfAnotherLanguage(words, place) : 0;
        }
        return signs >= FEWEST_SIGNS + 4 * own && signs * 5 >= Math.min(words.size(), 100);
    }

    private static boolean isMostlyInOtherLetters(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC);
        long letters = plain.codePoints().filter(Character::isLetter).count();
        long latin = plain.codePoints()
                .filter(letter -> Character.UnicodeScript.of(letter) == Character.UnicodeScript.LATIN)
                .count();
        return latin * 2 < letters;
    }

    /** A word with a capital may be a name, and so says less. */
    private static int signsOfAnotherLanguage(List<String> words, int place) {
        String word = lower(words.get(place));
        boolean capital = place > 0 && hasACapital(words.get(place));
        boolean beforeAName = place + 1 < words.size() && hasACapital(words.get(place + 1));
        if (PARTICLES.contains(word) && beforeAName) {
            return capital ? 0 : 1;
        }
        if (FOREIGN.contains(word) || ELISION.matcher(word).matches()) {
            return capital ? 1 : 2;
        }
        return hasACapital(words.get(place)) || SPELLED_AS_ENGLISH.matcher(word).matches() ? 0 : 2;
    }

    private static boolean hasACapital(String word) {
        return Character.isUpperCase(word.charAt(0));
    }

    private static String lower(String word) {
        return word.toLowerCase(Locale.ROOT);
    }

    private static Set<String> foreignWords() {
        try {
            return Lexicon.words(Resources.text("readers/foreign-words.txt").replaceAll("(?m)^//.*", ""));
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }
}
