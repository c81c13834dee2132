package dev.bowerbird.item;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * A script: a hook, three to six beats and a payoff.
 *
 * @param shape how it is built, such as "myth-and-correction"
 */
@RegisterForReflection
public record Draft(String title, String shape, List<Line> lines) {
    public Draft {
        lines = List.copyOf(lines);
    }

    /** The first three words, in a form that ignores case and punctuation. No two of a day's videos share it. */
    public String opening() {
        return openingOf(lines.getFirst().text());
    }

    public static String openingOf(String hook) {
        return Arrays.stream(hook.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}'’]+"))
                .filter(word -> !word.isEmpty())
                .limit(3)
                .collect(Collectors.joining(" "));
    }

    /** All that is said. */
    public String text() {
        return lines.stream().map(Line::text).collect(Collectors.joining(" "));
    }

    /** For a model that reads it: line by line, with what is on the screen in brackets where the words need that. */
    public String asShown() {
        return lines.stream()
                .map(line -> line.text()
                        + switch (line.drawing()) {
                            case Drawing.Quiz quiz
                            when !quiz.revealed() -> " [options: %s]".formatted(String.join(" | ", quiz.options()));
                            case Drawing.Countdown place
                            when place.rank() > 0 -> " [number %d]".formatted(place.rank());
                            case Drawing.Meme meme when meme.about() != null -> " [%s]".formatted(meme.about());
                            case null, default -> "";
                        })
                .collect(Collectors.joining("\n"));
    }

    public List<Citation> citations() {
        return lines.stream()
                .flatMap(line -> line.citations().stream())
                .distinct()
                .toList();
    }
}
