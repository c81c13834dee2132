package dev.bowerbird.render.script;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One word of a line.
 *
 * @param shown as it is captioned, with its punctuation
 * @param spoken as it is given to the voice: several words for a number, none for a sign that is not said
 * @param spaceAfter false between the words of scripts that use no spaces
 */
public record Word(String shown, String spoken, boolean spaceAfter) {
    private static final Pattern SENTENCE_END = Pattern.compile("[.!?…。！？؟।][\\p{Pf}\\p{Pe}\"']*$");
    private static final Pattern CLAUSE_END = Pattern.compile("[,;:—–、，；：،؛][\\p{Pf}\\p{Pe}\"']*$");

    public boolean audible() {
        return spoken.codePoints().anyMatch(Character::isLetterOrDigit);
    }

    /** Judged on what is spoken, where the dots of abbreviations are gone. */
    public boolean endsSentence() {
        return SENTENCE_END.matcher(spoken).find();
    }

    public boolean endsClause() {
        return CLAUSE_END.matcher(spoken).find();
    }

    /** Roughly how long it takes to say, in letters of English. */
    public double weight() {
        return 2
                + spoken.codePoints()
                        .filter(Character::isLetterOrDigit)
                        .map(letter -> Character.isDigit(letter) || Character.isIdeographic(letter) ? 4 : 1)
                        .sum();
    }

    /** The words as a voice is given them. */
    public static String joinSpoken(List<Word> words) {
        return words.stream()
                .map(word -> word.spaceAfter && !word.spoken.isEmpty() ? word.spoken + " " : word.spoken)
                .collect(Collectors.joining())
                .strip();
    }

    public static String join(List<Word> words) {
        return words.stream()
                .map(word -> word.spaceAfter ? word.shown + " " : word.shown)
                .collect(Collectors.joining())
                .strip();
    }
}
