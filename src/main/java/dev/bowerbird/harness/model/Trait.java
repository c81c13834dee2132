package dev.bowerbird.harness.model;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A gene as the model sees it. Each anchor has an effect of its own, and a number between two anchors takes a blend of
 * theirs, so that a gene of fifty numbers needs no more results than one of five names.
 *
 * @param anchors for a numeric trait, in rising order
 */
public record Trait(String name, List<String> anchors, boolean numeric) {
    private static final int MOST_SEPARATE_NUMBERS = 6;
    private static final int ANCHORS_OF_A_RANGE = 5;

    /** How much of an anchor's effect a value takes. */
    record Share(int anchor, double weight) {}

    public Trait {
        anchors = List.copyOf(anchors);
    }

    /** A trait of these values. It is numeric if they are many, and all numbers. */
    public static Trait of(String name, List<String> values) {
        if (values.size() <= MOST_SEPARATE_NUMBERS || !values.stream().allMatch(Trait::isNumber)) {
            return new Trait(name, values, false);
        }
        List<String> rising = values.stream()
                .sorted(Comparator.comparingDouble(Double::parseDouble))
                .toList();
        List<String> anchors = IntStream.range(0, ANCHORS_OF_A_RANGE)
                .mapToObj(step -> rising.get(Math.round(step * (rising.size() - 1f) / (ANCHORS_OF_A_RANGE - 1))))
                .toList();
        return new Trait(name, anchors, true);
    }

    /** Empty for a value that the trait does not have, which then counts as an average one. */
    List<Share> shares(@Nullable String value) {
        if (value == null) {
            return List.of();
        }
        int exact = anchors.indexOf(value);
        if (exact >= 0) {
            return List.of(new Share(exact, 1));
        }
        if (!numeric || !isNumber(value)) {
            return List.of();
        }
        double number = Double.parseDouble(value);
        int upper = 1;
        while (upper < anchors.size() - 1 && position(upper) < number) {
            upper++;
        }
        double span = position(upper) - position(upper - 1);
        double along = span == 0 ? 0 : Math.clamp((number - position(upper - 1)) / span, 0, 1);
        return List.of(new Share(upper - 1, 1 - along), new Share(upper, along));
    }

    private double position(int anchor) {
        return Double.parseDouble(anchors.get(anchor));
    }

    private static boolean isNumber(String value) {
        return value.matches("[-+]?\\d{1,15}(\\.\\d{1,15})?");
    }
}
