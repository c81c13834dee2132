package dev.bowerbird.genome;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The {@code genes} section of a channel in {@code studio.yaml}. */
final class PinsSection {
    private PinsSection() {}

    static Pins read(JsonNode section) {
        if (!section.isObject()) {
            throw new BadInputException(
                    "It needs genes and their values, as in {voice: john, target_seconds: 20 to 35}.");
        }
        Map<String, List<String>> allowed = new HashMap<>();
        for (Map.Entry<String, JsonNode> entry : section.properties()) {
            Gene<?> gene = Genes.named(entry.getKey());
            JsonNode value = entry.getValue();
            if (!value.isNull() && allowed.put(gene.name(), Pins.values(gene, value)) != null) {
                throw new BadInputException("%s is there twice. Keep one.".formatted(gene.name()));
            }
        }
        Genes.ALL.forEach(gene -> allowed.remove(gene.name(), gene.labels()));
        return new Pins(allowed);
    }

    static String text(Gene<?> gene, JsonNode value) {
        if (value.isArray()) {
            return value.valueStream().map(part -> text(gene, part)).collect(Collectors.joining("; "));
        }
        return value.isObject() ? range(gene, value) : value.asText();
    }

    private static String range(Gene<?> gene, JsonNode ends) {
        if (!(gene instanceof Gene.Amount amount)) {
            throw new BadInputException("%s takes a value or a list: %s.".formatted(gene.name(), gene.bounds()));
        }
        String low = null;
        String high = null;
        for (Map.Entry<String, JsonNode> end : ends.properties()) {
            if (end.getKey().matches("(?i)min|from")) {
                low = end.getValue().asText();
            } else if (end.getKey().matches("(?i)max|to")) {
                high = end.getValue().asText();
            } else {
                throw new BadInputException("A range for %s has a min and a max, as in {min: %s, max: %s}."
                        .formatted(gene.name(), amount.canonical(amount.min()), amount.canonical(amount.fallback())));
            }
        }
        if (low == null) {
            return high == null ? "" : "at most " + high;
        }
        return high == null ? "at least " + low : low + " to " + high;
    }
}
