package dev.bowerbird.studio.own;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import dev.bowerbird.core.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Divides a paragraph into scenes, without changing a word. */
final class SceneLines {
    /** "No." alone would flash by. */
    private static final int FEWEST_WORDS = 3;

    private static final int MOST_WORDS = 28;

    /** How many characters from the middle a comma may be, for each character of the sentence, and still be chosen. */
    private static final double PULL_OF_A_CLAUSE = 0.3;

    private static final Pattern CLAUSE_END = Pattern.compile("(?s).*[,;:—–、，；،][\"'”’»)」]*\\s*");
    private static final Pattern INITIAL =
            Pattern.compile("(?s)(?:.*\\s)?(?:\\p{Lu}|Dr|Prof|St|Mt|vs|approx|e\\.g|i\\.e)\\.\\s+");
    private static final Pattern UNSPACED = Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}、，]");

    private SceneLines() {}

    /** One for each sentence. A very short one joins the next, and a very long one is divided at a clause. */
    static List<String> of(String paragraph, Locale language) {
        BreakIterator breaks =
                BreakIterator.getSentenceInstance(ULocale.forLocale(language).setKeywordValue("ss", "standard"));
        breaks.setText(paragraph);
        List<String> lines = new ArrayList<>();
        int start = 0;
        for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
            String sentence = paragraph.substring(start, end);
            boolean whole = Words.count(sentence) >= FEWEST_WORDS
                    && !INITIAL.matcher(sentence).matches()
                    && Words.count(paragraph.substring(end)) > 0;
            if (whole || end == paragraph.length()) {
                divide(sentence.strip(), lines);
                start = end;
            }
        }
        return lines;
    }

    /** Two lines that an editor wrapped, as one again. */
    static String joined(String first, String second) {
        boolean unspaced = UNSPACED.matcher(first.substring(first.length() - 1)).matches();
        return (first + (unspaced ? "" : " ") + second).strip();
    }

    private static void divide(String sentence, List<String> lines) {
        Optional<Integer> cut = Words.count(sentence) <= MOST_WORDS ? Optional.empty() : bestCut(sentence);
        if (cut.isEmpty()) {
            lines.add(sentence);
            return;
        }
        divide(sentence.substring(0, cut.get()).strip(), lines);
        divide(sentence.substring(cut.get()).strip(), lines);
    }

    private static Optional<Integer> bestCut(String sentence) {
        BreakIterator breaks = BreakIterator.getLineInstance(ULocale.ROOT);
        breaks.setText(sentence);
        return IntStream.range(1, sentence.length())
                .filter(at -> breaks.isBoundary(at) && sentence.charAt(at - 1) != '-')
                .boxed()
                .min(Comparator.comparingDouble(at -> Math.abs(at / (double) sentence.length() - 0.5)
                        - (CLAUSE_END.matcher(sentence.substring(0, at)).matches() ? PULL_OF_A_CLAUSE : 0)));
    }
}
