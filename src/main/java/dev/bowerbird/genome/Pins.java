package dev.bowerbird.genome;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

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
        List<String> open = Objects.requireNonNull(allowed.get(gene.name()));
        if (!(gene instanceof Gene.Amount)) {
            return open.getFirst();
        }
        return open.stream()
                .min(Comparator.comparingDouble(value -> Math.abs(Double.parseDouble(value) - Double.parseDouble(own))))
                .orElseThrow();
    }
}
