package dev.bowerbird.web.lab;

import dev.bowerbird.genome.Gene;
import dev.bowerbird.genome.GeneWords;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.genome.Variant;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A gene in which a child differs from its parent. */
@RegisterForReflection
public record Change(String title, String from, String to) {
    /** In the order of the genes. One that the child does not name is unchanged. */
    static List<Change> between(Map<String, String> parent, Map<String, String> child) {
        return Stream.concat(Genes.ALL.stream().map(Gene::name), Stream.of(Variant.PROMPTS))
                .flatMap(gene -> of(gene, parent.get(gene), child.get(gene)).stream())
                .toList();
    }

    private static Optional<Change> of(String gene, @Nullable String from, @Nullable String to) {
        if (from == null || to == null || from.equals(to)) {
            return Optional.empty();
        }
        return Optional.of(
                gene.equals(Variant.PROMPTS)
                        ? new Change(GeneWords.title(gene), "", "reworded")
                        : new Change(GeneWords.title(gene), GeneWords.value(gene, from), GeneWords.value(gene, to)));
    }
}
