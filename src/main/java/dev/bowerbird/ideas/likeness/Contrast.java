package dev.bowerbird.ideas.likeness;

import dev.bowerbird.core.Similarity;
import dev.bowerbird.signals.text.Keywords;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The small differences between two English texts that an embedding all but misses. */
final class Contrast {
    private static final Pattern NUMBER = Pattern.compile("\\d+(?:,\\d{3})*+(?:\\.\\d+)?");

    /** From 2 on, since "one" is mostly a pronoun. */
    private static final List<String> SPELLED =
            List.of("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve");

    private Contrast() {}

    /** Each has a number that the other lacks. A number in one alone is only a detail. */
    static boolean inNumbers(String one, String other) {
        Set<String> first = numbers(one);
        Set<String> second = numbers(other);
        return !first.containsAll(second) && !second.containsAll(first);
    }

    /** One keyword was put in the place of another, as in "solar eclipse" and "lunar eclipse". */
    static boolean inOneWord(String one, String other) {
        Set<String> first = Keywords.in("en").of(one);
        Set<String> second = Keywords.in("en").of(other);
        long shared = first.stream().filter(second::contains).count();
        return shared > 0 && first.size() == shared + 1 && second.size() == shared + 1;
    }

    private static Set<String> numbers(String text) {
        Stream<String> inDigits =
                NUMBER.matcher(text).results().map(number -> number.group().replace(",", ""));
        Stream<String> inWords = Similarity.words(text).stream()
                .filter(SPELLED::contains)
                .map(word -> String.valueOf(SPELLED.indexOf(word) + 2));
        return Stream.concat(inDigits, inWords).collect(Collectors.toSet());
    }
}
