package dev.bowerbird.render.script;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Turns a line as it was typed into words to show and to say. */
public final class Script {
    private static final Pattern ONLY_PUNCTUATION = Pattern.compile("[\\p{P}&&[^&%#@*/\\\\]]+");
    private static final Pattern OPENING = Pattern.compile("[\\p{Ps}\\p{Pi}¿¡]+");
    private static final Pattern AFTER_DASH = Pattern.compile("(?<=[\\p{L},]—)(?=[\\p{L}\\d])");

    /** Kana that follow anything but a particle mostly inflect the Japanese word before them, which ICU can split off. */
    private static final Pattern VERB_ENDING = Pattern.compile("[\\p{L}&&[^はがをにのでともへら]]\\p{IsHiragana}");

    private static final int LONGEST_STEM = 4;

    private static final Pattern STRAY_SIGNS = Pattern.compile("[\\[\\]{}<>*_\\\\|^~#]+");

    /** An English voice would say "Chinese letter" and the like for each of these. */
    private static final Pattern FOREIGN_LETTERS = Pattern.compile("[\\p{L}\\p{M}&&[^\\p{IsLatin}\\p{IsGreek}]]+");

    private Script() {}

    /** Empty when the line holds nothing to say. */
    public static List<Word> words(String line, Locale language) {
        return words(line, language, Pronouncer.NONE);
    }

    public static List<Word> words(String line, Locale language, Pronouncer pronouncer) {
        List<Word> words = attachPunctuation(split(Markup.strip(line), language));
        List<String> read = pronouncer.respell(words);
        boolean english = language.getLanguage().equals("en");
        boolean latin = Languages.couldBe(line, Locale.ENGLISH);
        List<Word> spoken = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            // A voice reads the numbers of its own language, so other languages are only cleared of stray signs.
            String said = english
                    ? EnglishWord.say(read, i)
                    : STRAY_SIGNS.matcher(read.get(i)).replaceAll(" ");
            if (english && latin) {
                said = FOREIGN_LETTERS.matcher(said).replaceAll("");
            }
            spoken.add(new Word(words.get(i).shown(), said.strip(), words.get(i).spaceAfter()));
        }
        return spoken.stream().anyMatch(Word::audible) ? spoken : List.of();
    }

    /** Words that are only shown, and exactly as typed. */
    public static List<Word> typed(String text, Locale language) {
        return attachPunctuation(split(text.replaceAll("[\\p{Z}\\p{Cc}]+", " "), language));
    }

    private static List<Word> split(String text, Locale language) {
        List<Word> words = new ArrayList<>();
        for (String token : text.split(" ", -1)) {
            List<String> parts = token.codePoints().anyMatch(Script::writtenWithoutSpaces)
                    ? byDictionary(token, language)
                    : List.of(AFTER_DASH.split(token, -1));
            for (int i = 0; i < parts.size() && !token.isEmpty(); i++) {
                words.add(new Word(parts.get(i), "", i == parts.size() - 1));
            }
        }
        return words;
    }

    private static boolean writtenWithoutSpaces(int codePoint) {
        int kind = UCharacter.getIntPropertyValue(codePoint, UProperty.LINE_BREAK);
        return kind == UCharacter.LineBreak.IDEOGRAPHIC || kind == UCharacter.LineBreak.COMPLEX_CONTEXT;
    }

    /** Splits where a word ends and a line may too, which keeps closing marks and particles with their word. */
    private static List<String> byDictionary(String token, Locale language) {
        boolean japanese = language.getLanguage().equals("ja")
                || token.codePoints().anyMatch(letter -> UScript.getScript(letter) == UScript.HIRAGANA);
        BreakIterator lines = BreakIterator.getLineInstance(new ULocale(japanese ? "ja@lb=strict;lw=phrase" : "und"));
        BreakIterator words = BreakIterator.getWordInstance(language);
        lines.setText(token);
        words.setText(token);
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int end = lines.next(); end != BreakIterator.DONE; end = lines.next()) {
            boolean afterNumber = end < token.length() && Character.isDigit(token.charAt(end - 1));
            boolean beforeEnding = end - start < LONGEST_STEM
                    && VERB_ENDING
                            .matcher(token)
                            .region(end - 1, token.length())
                            .lookingAt();
            if (words.isBoundary(end) && !afterNumber && !beforeEnding) {
                parts.add(token.substring(start, end));
                start = end;
            }
        }
        return parts;
    }

    /** A quote or dash that stands between spaces joins its word, so that it is never alone on a line. */
    private static List<Word> attachPunctuation(List<Word> words) {
        List<Word> attached = new ArrayList<>();
        boolean opening = false;
        boolean insideQuotes = false;
        for (Word word : words) {
            boolean mark = ONLY_PUNCTUATION.matcher(word.shown()).matches();
            boolean opens =
                    OPENING.matcher(word.shown()).matches() || (word.shown().equals("\"") && !insideQuotes);
            if (!attached.isEmpty() && (opening || (mark && !opens))) {
                attached.add(new Word(Word.join(List.of(attached.removeLast(), word)), "", word.spaceAfter()));
                opening &= mark;
            } else {
                attached.add(word);
                opening = mark;
            }
            insideQuotes ^= word.shown().chars().filter(letter -> letter == '"').count() % 2 == 1;
        }
        if (opening && attached.size() > 1) {
            Word last = attached.removeLast();
            attached.add(new Word(Word.join(List.of(attached.removeLast(), last)), "", true));
        }
        return attached;
    }
}
