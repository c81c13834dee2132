package dev.bowerbird.core;

import com.fasterxml.jackson.annotation.JsonValue;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** An enum whose constants are written in files and JSON in lower case with hyphens: {@code IN_REVIEW} as "in-review". */
@RegisterForReflection
public interface Labelled {
    String name();

    @JsonValue
    default String label() {
        return labelOf(name());
    }

    static String labelOf(String constant) {
        return constant.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Accepts any letter case, and spaces or underscores for hyphens. */
    static <E extends Enum<E> & Labelled> Optional<E> parse(Class<E> type, String text) {
        String label = text.strip().toLowerCase(Locale.ROOT).replaceAll("[ _]", "-");
        return Arrays.stream(type.getEnumConstants())
                .filter(value -> value.label().equals(label))
                .findFirst();
    }

    /** As {@link #parse}, but throws {@link BadInputException} with the choices. */
    static <E extends Enum<E> & Labelled> E choose(Class<E> type, String name, String typed) {
        return parse(type, typed)
                .orElseThrow(() -> new BadInputException(
                        "The %s is \"%s\". Choose from %s.".formatted(name, typed, String.join(", ", labels(type)))));
    }

    static <E extends Enum<E> & Labelled> List<String> labels(Class<E> type) {
        return Arrays.stream(type.getEnumConstants())
                .map(value -> value.label())
                .toList();
    }
}
