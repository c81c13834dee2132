package dev.bowerbird.director.memory;

import com.ibm.icu.text.BreakIterator;
import dev.bowerbird.core.Similarity;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds a quote in what someone said, and widens it to whole sentences, so that a "no" cannot be cut off. */
public final class Quotation {

    private static final int FEWEST_LETTERS = 3;

    private static final Pattern ENDED =
            Pattern.compile("(?s).*(?:[.!?…。！？؟।][\\p{Pe}\\p{Pf}\"']*\\s*|\\n\\s*\\n\\s*)");
    private static final Pattern SHORTENED =
            Pattern.compile("(?is)(?:.*\\P{L})?(?:\\p{L}|vs|mrs?|ms|dr|st|approx|incl|esp)\\.[ \\t]*");

    /** A line that ends in a colon governs the paragraph or list after it. */
    private static final Pattern IN_A_LIST = Pattern.compile("(?s).*[:：][ \\t]*\\n\\s*+(?:(?!\\n\\s*\\n).)*+");

    private Quotation() {}

    /** Letter case, spacing and punctuation do not count. */
    public static Optional<String> sentences(String quote, List<String> said) {
        String wanted = letters(quote);
        return wanted.length() < FEWEST_LETTERS
                ? Optional.empty()
                : said.stream().flatMap(text -> around(wanted, text).stream()).findFirst();
    }

    /** Whether each sentence of the part is one of the whole. */
    static boolean repeats(String part, String whole) {
        return split(whole).stream()
                .map(Quotation::letters)
                .collect(Collectors.toSet())
                .containsAll(split(part).stream().map(Quotation::letters).toList());
    }

    static String letters(String text) {
        return String.join("", Similarity.words(text));
    }

    private static Optional<String> around(String wanted, String text) {
        List<String> sentences = split(text);
        int start = sentences.stream()
                .map(Quotation::letters)
                .collect(Collectors.joining())
                .indexOf(wanted);
        if (start < 0) {
            return Optional.empty();
        }
        StringBuilder whole = new StringBuilder();
        int passed = 0;
        for (String sentence : sentences) {
            int end = passed + letters(sentence).length();
            if (end > start && passed < start + wanted.length()) {
                whole.append(sentence);
            }
            passed = end;
        }
        return Optional.of(whole.toString().strip());
    }

    /** A line break alone ends no sentence, as people wrap their lines. */
    private static List<String> split(String typed) {
        String text = typed.replace("\r\n", "\n");
        BreakIterator breaks = BreakIterator.getSentenceInstance(Locale.ROOT);
        breaks.setText(text);
        List<String> sentences = new ArrayList<>();
        int start = 0;
        for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
            String sentence = text.substring(start, end);
            if (end == text.length() || isWhole(sentence)) {
                sentences.add(sentence);
                start = end;
            }
        }
        return sentences;
    }

    private static boolean isWhole(String sentence) {
        return ENDED.matcher(sentence).matches()
                && !SHORTENED.matcher(sentence).matches()
                && !IN_A_LIST.matcher(sentence).matches();
    }
}
