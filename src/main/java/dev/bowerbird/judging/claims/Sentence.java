package dev.bowerbird.judging.claims;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** A sentence of a passage, by its place there, so that a quote is the passage's own text. */
record Sentence(Evidence evidence, int index, int start, int end, Set<String> terms) {
    /** With the abbreviations that end no sentence. */
    private static final ULocale ENGLISH = new ULocale("en@ss=standard");

    /** A list or a table with no full stops is read in pieces of this many characters. */
    private static final int LONGEST = 700;

    private static final Pattern INITIAL = Pattern.compile("[ .]\\p{Lu}\\. $");
    private static final Pattern FULL_STOP = Pattern.compile("[.!?…][\\p{Pe}\\p{Pf}\"']{0,3}$");

    static List<Sentence> of(Evidence evidence) {
        String text = evidence.text();
        BreakIterator breaks = BreakIterator.getSentenceInstance(ENGLISH);
        breaks.setText(text);
        List<Sentence> sentences = new ArrayList<>();
        int start = 0;
        for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
            boolean initial = end < text.length()
                    && INITIAL.matcher(text)
                            .region(Math.max(start, end - 4), end)
                            .find();
            while (start < end && !initial) {
                int cut = cut(text, start, end);
                String piece = text.substring(start, cut);
                if (!piece.isBlank()) {
                    sentences.add(new Sentence(evidence, sentences.size(), start, cut, Terms.of(piece)));
                }
                start = cut;
            }
        }
        return sentences;
    }

    private static int cut(String text, int start, int end) {
        if (end - start <= LONGEST) {
            return end;
        }
        int space = text.substring(start, start + LONGEST).lastIndexOf(' ');
        return space > 0 ? start + space : text.offsetByCodePoints(start, LONGEST / 2);
    }

    String text() {
        return evidence.text().substring(start, end).strip();
    }

    /** Not a heading, a menu entry or the like, which would make a poor quote. */
    boolean isProse() {
        return FULL_STOP.matcher(text()).find();
    }

    int length() {
        return end - start;
    }
}
