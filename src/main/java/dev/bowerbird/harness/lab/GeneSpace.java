package dev.bowerbird.harness.lab;

import dev.bowerbird.genome.Gene;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.genome.Pins;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.harness.model.Trait;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The studio's genes, as the gene model and the breeder take them. */
public final class GeneSpace {
    /** Older versions count as average ones, so that the model does not grow for ever. */
    private static final int MOST_PROMPT_VERSIONS = 16;

    private GeneSpace() {}

    /** Without boldness, which changes no video. */
    public static List<Gene<?>> genes() {
        return Genes.ALL.stream().filter(gene -> !gene.equals(Genes.BOLDNESS)).toList();
    }

    /** The genes, and the version of the prompts. The variants come oldest first. */
    static List<Trait> traits(List<Variant> variants) {
        List<String> versions = variants.reversed().stream()
                .flatMap(variant -> Stream.ofNullable(variant.traits().get(Variant.PROMPTS)))
                .distinct()
                .limit(MOST_PROMPT_VERSIONS)
                .toList()
                .reversed();
        return Stream.concat(
                        genes().stream().map(GeneSpace::trait), Stream.of(new Trait(Variant.PROMPTS, versions, false)))
                .toList();
    }

    /** The values to try for each gene: its anchors as far as the pins allow, and the ends of a range that they set. */
    static Map<String, List<String>> choices(Pins pins) {
        Map<String, List<String>> choices = new LinkedHashMap<>();
        for (Gene<?> gene : genes()) {
            List<String> anchors = trait(gene).anchors();
            List<String> open = gene.labels().stream()
                    .filter(value -> pins.allows(gene.name(), value))
                    .toList();
            choices.put(
                    gene.name(),
                    open.stream()
                            .filter(value -> anchors.contains(value)
                                    || value.equals(open.getFirst())
                                    || value.equals(open.getLast()))
                            .toList());
        }
        return choices;
    }

    private static Trait trait(Gene<?> gene) {
        return Trait.of(gene.name(), gene.labels());
    }
}
