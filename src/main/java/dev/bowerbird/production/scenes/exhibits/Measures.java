package dev.bowerbird.production.scenes.exhibits;

import dev.bowerbird.item.Drawing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compares what a line measures with the same measure of other things, from the sentences around it. */
final class Measures {
    private static final String NAME = "(?<name>(?:[Tt]he )?\\p{Lu}[\\p{L}-]*(?: \\p{Lu}[\\p{L}-]*){0,3})";
    private static final String MEASURE = "(?<measure>" + Dimension.WORDS + ")";
    private static final List<Pattern> NAMING = Stream.of(
                    NAME + " has an? " + MEASURE + " of ",
                    NAME + "'s? " + MEASURE + " is ",
                    "The " + MEASURE + " of " + NAME + " is ")
            .map(Pattern::compile)
            .toList();
    private static final Pattern BEING = Pattern.compile(NAME + " (?:is|stands|measures) ");

    /** A measure that holds only at some place or time goes on with other words. */
    private static final Pattern ENDS = Pattern.compile("[.!]?|(?:[,;]| and) .*");

    private record Measure(String name, Dimension of, Quantity amount) {
        boolean matches(Measure other) {
            return of == other.of && amount.kind().equals(other.amount.kind());
        }
    }

    private Measures() {}

    static Optional<Drawing> in(String line, List<String> around) {
        return measure(line).flatMap(spoken -> {
            Map<String, Measure> byName = new LinkedHashMap<>(Map.of(spoken.name(), spoken));
            around.stream()
                    .flatMap(sentence -> measure(sentence).stream())
                    .filter(spoken::matches)
                    .forEach(other -> byName.putIfAbsent(other.name(), other));
            List<Drawing.Amount> amounts = byName.values().stream()
                    .limit(Drawing.Comparison.MOST)
                    .map(each -> each.amount().named(each.name()))
                    .toList();
            return amounts.size() < 2
                    ? Optional.empty()
                    : Optional.of(new Drawing.Comparison(
                            amounts, spoken.of().ofADisc(), spoken.of().label()));
        });
    }

    private static Optional<Measure> measure(String text) {
        String sentence = Quantity.withoutConversions(Wording.bare(text));
        return Quantity.in(sentence).stream()
                .findFirst()
                .filter(amount -> !Wording.inDoubt(sentence)
                        && ENDS.matcher(sentence.substring(amount.end())).matches())
                .flatMap(amount -> measure(sentence.substring(0, amount.start()), amount))
                .filter(measure -> !Wording.pointsBack(measure.name()));
    }

    private static Optional<Measure> measure(String before, Quantity amount) {
        return Stream.concat(NAMING.stream(), Stream.of(BEING))
                .map(form -> form.matcher(before))
                .filter(Matcher::matches)
                .findFirst()
                .flatMap(match -> Dimension.of(
                                match.namedGroups().containsKey("measure") ? match.group("measure") : amount.extent())
                        .map(dimension -> new Measure(Wording.name(match.group("name")), dimension, amount)));
    }
}
