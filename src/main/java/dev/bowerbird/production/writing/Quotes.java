package dev.bowerbird.production.writing;

import com.ibm.icu.text.BreakIterator;
import dev.bowerbird.item.Citation;
import dev.bowerbird.library.Terms;
import dev.bowerbird.production.Extract;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Finds the source's own words behind a line, so that no quote is ever a model's invention. */
public final class Quotes {
    private Quotes() {}

    /** The sentence of the extract that shares most words with the line. */
    public static Citation behind(String line, Extract extract) {
        Citation whole = extract.citation();
        if (extract.computed()) {
            return whole;
        }
        Set<String> said = Set.copyOf(Terms.of(line));
        return sentences(extract.text()).stream()
                .max(Comparator.comparingLong(sentence -> Terms.of(sentence).stream()
                        .distinct()
                        .filter(said::contains)
                        .count()))
                .map(sentence -> new Citation(whole.source(), whole.passage(), sentence))
                .orElse(whole);
    }

    private static List<String> sentences(String text) {
        BreakIterator breaks = BreakIterator.getSentenceInstance(Locale.ROOT);
        breaks.setText(text);
        List<String> sentences = new ArrayList<>();
        for (int start = 0, end = breaks.next(); end != BreakIterator.DONE; start = end, end = breaks.next()) {
            sentences.add(text.substring(start, end).strip());
        }
        return sentences;
    }
}
