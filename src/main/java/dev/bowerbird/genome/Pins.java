package dev.bowerbird.genome;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * The owner's limits on genes, which bind every variant.
 *
 * @param allowed for each limited gene, the values that it may take, spelled as in {@link Gene#labels()} and in that order
 */
public record Pins(Map<String, List<String>> allowed) {
    public static final Pins NONE = new Pins(Map.of());

    public Pins {
        allowed = Map.copyOf(allowed);
    }

    /** The channel's {@code genes} section. Blocks, and throws {@link BadInputException} for a bad name or value. */
    public static Pins read(Settings settings, Channel channel) {
        JsonNode section = settings.section(channel, Settings.Section.GENES, JsonNode.class)
                .filter(tree -> !tree.isNull())
                .orElse(null);
        try {
            return section == null ? NONE : PinsSection.read(section);
        } catch (BadInputException e) {
            throw new BadInputException(
                    "In studio.yaml, the genes section of %s will not do. %s".formatted(channel.id(), e.getMessage()),
                    e);
        }
    }

    /** The labels that a typed value, list or range names, in the gene's order. Never empty. */
    public static List<String> values(Gene<?> gene, String typed) {
        return TypedValues.read(gene, typed);
    }

    /** The same for a setting, which may also be a list, or a range with a min and a max. */
    public static List<String> values(Gene<?> gene, JsonNode setting) {
        return values(gene, PinsSection.text(gene, setting));
    }

    /** The values that the gene may take: all of them, unless it is limited. */
    public List<String> open(Gene<?> gene) {
        return allowed.getOrDefault(gene.name(), gene.labels());
    }

    public boolean allows(String gene, String value) {
        return !allowed.containsKey(gene) || allowed.get(gene).contains(value);
    }

    /** The variant as it airs. One that keeps to the pins is returned as it is, so its hash stays. */
    public Variant bind(Variant variant) {
        Genome genome = variant.genome();
        for (Gene<?> gene : Genes.ALL) {
            String own = genome.label(gene);
            if (!allows(gene.name(), own)) {
                genome = genome.with(gene, nearest(gene, own));
            }
        }
        return new Variant(variant.id(), variant.parent(), variant.createdAt(), genome, variant.prompts());
    }

    private String nearest(Gene<?> gene, String own) {
        List<String> open = open(gene);
        if (!(gene instanceof Gene.Amount)) {
            return open.getFirst();
        }
        return open.stream()
                .min(Comparator.comparingDouble(value -> Math.abs(Double.parseDouble(value) - Double.parseDouble(own))))
                .orElseThrow();
    }
}
