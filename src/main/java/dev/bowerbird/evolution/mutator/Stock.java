package dev.bowerbird.evolution.mutator;

import dev.bowerbird.evolution.ExperimentsLog;
import dev.bowerbird.evolution.brief.Brief;
import dev.bowerbird.evolution.gate.Lineage;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.genome.Pins;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.genome.VariantsFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What there is to breed from, and what has been tried. The variants are as their files have them, without the pins. */
record Stock(Brief brief, List<Variant> variants, ExperimentsLog log) {

    /** Blocks. */
    static Stock read(Brief brief, Path folder) throws IOException {
        return new Stock(brief, new VariantsFolder(folder).read().variants(), ExperimentsLog.in(folder));
    }

    Pins pins() {
        return new Pins(brief.pins());
    }

    /** The living, best first. */
    List<Variant> parents() {
        return brief.living().stream()
                .flatMap(living ->
                        variants.stream().filter(variant -> variant.id().equals(living.id())))
                .toList();
    }

    Optional<Variant> parent(String id) {
        return parents().stream().filter(variant -> variant.id().equals(id)).findFirst();
    }

    /** A pin can lower it at once. It raises it only for the next generation, since the gate reads the files. */
    int mostChanges(Variant parent) {
        return Math.min(boldness(parent), parent.genome().get(Genes.BOLDNESS).intValue());
    }

    /** With the pins laid over it. */
    int boldness(Variant parent) {
        return pins().bind(parent).genome().get(Genes.BOLDNESS).intValue();
    }

    /** The experiment that this child would repeat, in words. */
    Optional<String> repeatedBy(Variant child) {
        return variants.stream()
                .filter(earlier -> alike(child, earlier))
                .map(Variant::id)
                .findFirst()
                .or(() -> brief.declined().stream()
                        .filter(declined ->
                                airsAs(child, declined.genes()) || Lineage.alike(child.traits(), declined.genes()))
                        .map(_ -> "a proposal that was turned down")
                        .findFirst());
    }

    /** Whether the two would make the same videos. */
    boolean alike(Variant one, Variant other) {
        return airsAs(one, pins().bind(other).traits());
    }

    private boolean airsAs(Variant variant, Map<String, String> traits) {
        return Lineage.alike(pins().bind(variant).traits(), traits);
    }
}
