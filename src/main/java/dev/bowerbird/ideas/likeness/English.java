package dev.bowerbird.ideas.likeness;

import dev.bowerbird.signals.text.WordList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells English from other languages in a text as short as a headline, which may have no function word at all. */
final class English {
    private static final WordList OWN = WordList.named("english-words");
    private static final WordList FOREIGN = WordList.named("foreign-words");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+(?:['’]\\p{L}+)?");
    private static final Pattern ACCENTED = Pattern.compile("[^\\p{ASCII}’]");

    private English() {}

    /** True unless there are more signs of another language than of English. */
    static boolean couldBe(String text) {
        List<String> words =
                WORD.matcher(text).results().map(MatchResult::group).toList();
        if (words.isEmpty() || isMostlyInAnotherScript(text)) {
            return false;
        }
        long english = words.stream().filter(OWN::has).count();
        long foreign = IntStream.range(0, words.size())
                .filter(index -> isForeign(words, index))
                .count();
        return foreign <= english;
    }

    private static boolean isMostlyInAnotherScript(String text) {
        int[] letters = text.codePoints().filter(Character::isLetter).toArray();
        long latin = Arrays.stream(letters)
                .filter(letter -> Character.UnicodeScript.of(letter) == Character.UnicodeScript.LATIN)
                .count();
        return 4 * latin < 3L * letters.length;
    }

    /** Names say nothing of the language around them: "Los Angeles", "Rio de Janeiro", "Māori". */
    private static boolean isForeign(List<String> words, int index) {
        String word = words.get(index);
        boolean beforeAName = index + 1 < words.size() && hasACapital(words.get(index + 1));
        if (hasACapital(word)) {
            boolean initials = word.length() > 1 && word.equals(word.toUpperCase(Locale.ROOT));
            return index == 0 && !initials && FOREIGN.has(word) && !(beforeAName && isAParticle(word));
        }
        boolean withinAName = beforeAName && index > 0 && hasACapital(words.get(index - 1)) && isAParticle(word);
        return !withinAName && (FOREIGN.has(word) || ACCENTED.matcher(word).find());
    }

    private static boolean isAParticle(String word) {
        return word.matches("(?i)el|la|le|los|las|de|del|des|di|da|du|dos|von");
    }

    private static boolean hasACapital(String word) {
        return Character.isUpperCase(word.codePointAt(0));
    }
}
