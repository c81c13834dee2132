package dev.bowerbird.render.drawing.canvas;

import dev.bowerbird.render.text.TimedWord;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A scene's words with their times, so that what is drawn can arrive as it is said. */
public record Heard(List<TimedWord> words) {
    /** The eye needs a moment, so a thing starts to arrive just before its word. */
    private static final double LEAD_SECONDS = 0.1;

    /** When a phrase is first said, whatever its case and punctuation. It matches whole words only. */
    public OptionalDouble when(@Nullable String phrase) {
        String wanted = phrase == null ? "" : bare(phrase);
        for (int first = 0; first < words.size() && !wanted.isEmpty(); first++) {
            if (saidFrom(first, wanted)) {
                return OptionalDouble.of(Math.max(0, words.get(first).start() - LEAD_SECONDS));
            }
        }
        return OptionalDouble.empty();
    }

    private boolean saidFrom(int first, String wanted) {
        StringBuilder said = new StringBuilder();
        for (int next = first; next < words.size() && said.length() < wanted.length(); next++) {
            said.append(bare(words.get(next).text()));
            if (said.isEmpty()) {
                return false;
            }
        }
        return wanted.contentEquals(said) || joinsWith(words.get(first).text(), wanted);
    }

    /** "1348–50" says 1348, and "10-kilometre-high" says 10. */
    private static boolean joinsWith(String word, String wanted) {
        return Arrays.stream(word.split("[-–—/]")).map(Heard::bare).anyMatch(wanted::equals);
    }

    private static String bare(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("['’]s\\b|(?<!\\d)\\.|\\.(?!\\d)|[^\\p{L}\\p{N}\\p{M}.]", "");
    }
}
