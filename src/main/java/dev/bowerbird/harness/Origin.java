package dev.bowerbird.harness;

import dev.bowerbird.genome.Variant;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Provenance;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What made a video of the studio's own.
 *
 * @param parentGenome the hash of the variant's parent; null for a founder, or when the parent's folder is gone
 * @param genes each gene's value as it was made, with the owner's pins laid over the variant's own
 * @param edited the owner edited or tweaked it, so it is not the genome's work alone
 */
@RegisterForReflection
public record Origin(
        String item,
        String variant,
        String genomeHash,
        @Nullable String parentGenome,
        Map<String, String> genes,
        Category category,
        Angle angle,
        boolean edited) {

    public Origin {
        genes = Map.copyOf(genes);
    }

    /** The item must be written. The variants are those of the studio's folder, living or dead. */
    public static Origin of(Item item, List<Variant> variants) {
        Provenance made = item.provenance();
        Optional<Variant> maker = named(made.variant(), variants);
        Map<String, String> genes = made.genes().isEmpty()
                ? maker.filter(variant -> variant.genomeHash().equals(made.genomeHash()))
                        .map(Variant::traits)
                        .orElse(Map.of())
                : made.genes();
        return new Origin(
                item.id(),
                made.variant(),
                made.genomeHash(),
                maker.map(Variant::parent)
                        .flatMap(parent -> named(parent, variants))
                        .map(Variant::genomeHash)
                        .orElse(null),
                genes,
                item.idea().category(),
                item.idea().angle(),
                item.revision() > 1);
    }

    private static Optional<Variant> named(String id, List<Variant> variants) {
        return variants.stream().filter(variant -> variant.id().equals(id)).findFirst();
    }
}
