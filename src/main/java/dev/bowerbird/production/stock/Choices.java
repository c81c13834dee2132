package dev.bowerbird.production.stock;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Labelled;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a setting that is off, on, or some names of an enum, as a list or parted by commas. */
public final class Choices {
    private Choices() {}

    /** Empty for "on", which asks for the usual. */
    public static <E extends Enum<E> & Labelled> Optional<List<E>> of(JsonNode typed, Class<E> type, String setting) {
        if (typed.isNull() || typed.asText().matches("(?i)true|on|yes")) {
            return Optional.empty();
        }
        if (typed.asText().matches("(?i)false|off|no|none")) {
            return Optional.of(List.of());
        }
        Stream<String> names = typed.isArray()
                ? typed.valueStream().map(JsonNode::asText)
                : Stream.of(typed.asText().split(","));
        // The value is not quoted, as it may be a key that was pasted by mistake.
        return Optional.of(names.map(name -> Labelled.parse(type, name)
                        .orElseThrow(() -> new BadInputException(
                                "The setting %s must be off, or a list from %s. See docs/footage.md."
                                        .formatted(setting, Labelled.labels(type)))))
                .distinct()
                .toList());
    }
}
