package dev.bowerbird.judging.pairs;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.JsonLines;
import dev.bowerbird.judging.models.AnswerJudge;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Two answers to an instruction, of which people preferred one.
 *
 * @param line where it stands in its file
 * @param subset its id without the number at the end; empty if it has none
 */
public record LabelledPair(int line, String subset, String instruction, String preferred, String other) {
    private static final Pattern NUMBER_AT_THE_END = Pattern.compile("[-_]?\\d+$");

    /** In an order that is mixed but always the same, so that any first part is a fair sample. */
    public static List<LabelledPair> read(Path file) throws IOException {
        List<LabelledPair> pairs = new ArrayList<>(
                JsonLines.read(file).stream().map(LabelledPair::of).toList());
        if (pairs.isEmpty()) {
            throw new BadInputException(
                    "%s has no pairs. Each line needs an instruction, the answers a and b, and the winner."
                            .formatted(file));
        }
        Collections.shuffle(pairs, new SplittableRandom(0));
        return List.copyOf(pairs);
    }

    /** By how many characters the preferred answer is the longer. */
    int lead() {
        return preferred.length() - other.length();
    }

    boolean tooLongToShowWhole() {
        return Stream.of(instruction, preferred, other)
                .anyMatch(text -> text.codePointCount(0, text.length()) > AnswerJudge.LONGEST_TEXT);
    }

    private static LabelledPair of(JsonLines.Row row) {
        String subset =
                NUMBER_AT_THE_END.matcher(row.optional("id").orElse("").strip()).replaceFirst("");
        String instruction = row.text("instruction");
        String a = row.text("a");
        String b = row.text("b");
        return switch (row.text("winner").strip().toLowerCase(Locale.ROOT)) {
            case "a" -> new LabelledPair(row.line(), subset, instruction, a, b);
            case "b" -> new LabelledPair(row.line(), subset, instruction, b, a);
            default ->
                throw new BadInputException(
                        "The winner on line %d of %s must be \"a\" or \"b\". Mend it, or remove the line."
                                .formatted(row.line(), row.file()));
        };
    }
}
