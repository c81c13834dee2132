package dev.bowerbird.judging.claims.rules;

import dev.bowerbird.core.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Month;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a number counts.
 *
 * @param kind only units of one kind can be compared
 * @param size in the kind's base unit
 * @param zero where its scale begins, in the base unit
 */
record Unit(String kind, double size, double zero) {
    private static final String DAY = "day of ";
    private static final Map<String, Unit> BY_NAME = read();
    private static final Pattern NAME = Pattern.compile(BY_NAME.keySet().stream()
            .sorted(Comparator.comparingInt(String::length).reversed())
            .map(Pattern::quote)
            .collect(Collectors.joining("|", "^[ -]?(", ")s?(?![\\p{L}\\p{N}])")));

    /** @param length of its name in the text, with the space before it */
    record Named(Unit unit, int length) {}

    /** The unit with which the text begins. */
    static Optional<Named> starting(String text) {
        Matcher name = NAME.matcher(text);
        return name.find()
                ? Optional.ofNullable(BY_NAME.get(name.group(1))).map(unit -> new Named(unit, name.end()))
                : Optional.empty();
    }

    /** A day counts within its month, so that 5 March is neither 5 May nor five people. */
    static Unit dayOf(Month month) {
        return new Unit(DAY + month, 1, 0);
    }

    boolean isDay() {
        return kind.startsWith(DAY);
    }

    double in(Unit other, double value) {
        return (value * size + zero - other.zero) / other.size;
    }

    private static String table() {
        try {
            return Resources.text("judging/units.txt");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, Unit> read() {
        Map<String, Unit> units = new HashMap<>();
        table().lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> line.split(" *\\| *", -1))
                .forEach(columns -> {
                    Unit unit = new Unit(columns[0], Double.parseDouble(columns[1]), Double.parseDouble(columns[2]));
                    Arrays.stream(columns[3].split(", ", -1)).forEach(name -> units.put(name, unit));
                });
        return Map.copyOf(units);
    }
}
