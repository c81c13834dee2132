package dev.bowerbird.evolution.gate;

import dev.bowerbird.genome.Genes;
import dev.bowerbird.genome.Manifest;
import dev.bowerbird.genome.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whom a child may descend from, and how far it may stray from them. */
public final class Lineage {
    private Lineage() {}

    /**
     * The genes that count against the first parent's boldness: those whose value neither parent has. The version of the
     * prompts is one gene, and boldness itself is none.
     */
    public static List<String> mutations(Variant child, List<Variant> parents) {
        List<Map<String, String>> inherited =
                parents.stream().map(Variant::traits).toList();
        return child.traits().entrySet().stream()
                .filter(trait -> !trait.getKey().equals(Genes.BOLDNESS.name()))
                .filter(trait ->
                        inherited.stream().noneMatch(traits -> trait.getValue().equals(traits.get(trait.getKey()))))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Whether variants with these traits make the same videos. Boldness changes none. */
    public static boolean alike(Map<String, String> traits, Map<String, String> others) {
        return traits.entrySet().stream()
                .filter(trait -> !trait.getKey().equals(Genes.BOLDNESS.name()))
                .allMatch(trait -> trait.getValue().equals(others.get(trait.getKey())));
    }

    /** Those of them that are there and usable. */
    static List<Variant> parents(Manifest manifest, Elders elders) {
        return named(manifest).stream()
                .flatMap(id -> elders.variant(id).stream())
                .toList();
    }

    static List<String> named(Manifest manifest) {
        return Stream.concat(Stream.ofNullable(manifest.parent()), Stream.ofNullable(manifest.crossedWith()))
                .toList();
    }

    static List<String> faults(Manifest manifest, Variant child, Elders elders) {
        if (manifest.parent() == null) {
            return List.of("It has no parent. Set \"parent\" to the variant that it was copied from: %s."
                    .formatted(choices(elders)));
        }
        if (manifest.parent().equals(manifest.crossedWith())) {
            return List.of("It is crossed with its own parent. Name another variant, or leave \"crossed_with\" out.");
        }
        List<String> unknown = named(manifest).stream()
                .filter(id -> elders.variant(id).isEmpty())
                .map(id -> "Its parent \"%s\" is not an earlier, usable variant. Those are: %s."
                        .formatted(id, choices(elders)))
                .toList();
        return unknown.isEmpty() ? boldness(child, parents(manifest, elders)) : unknown;
    }

    /** What differs from the parent, for a log entry. */
    static String describe(Variant child, @Nullable Variant parent) {
        Map<String, String> before = parent == null ? Map.of() : parent.traits();
        List<String> changes = new ArrayList<>();
        child.traits().forEach((gene, value) -> {
            if (!value.equals(before.get(gene))) {
                changes.add(
                        gene.equals(Variant.PROMPTS)
                                ? "new prompts"
                                : "%s from %s to %s"
                                        .formatted(gene, Objects.requireNonNullElse(before.get(gene), "none"), value));
            }
        });
        return changes.isEmpty() ? "nothing" : String.join(", ", changes);
    }

    private static List<String> boldness(Variant child, List<Variant> parents) {
        Variant parent = parents.getFirst();
        int boldness = parent.genome().get(Genes.BOLDNESS).intValue();
        List<String> mutations = mutations(child, parents);
        return mutations.size() <= boldness
                ? List.of()
                : List.of(
                        "It changes %d genes (%s), and the boldness of %s allows %d. Leave the rest for a later child."
                                .formatted(mutations.size(), String.join(", ", mutations), parent.id(), boldness));
    }

    private static String choices(Elders elders) {
        return elders.variants().stream().map(Variant::id).collect(Collectors.joining(", "));
    }
}
