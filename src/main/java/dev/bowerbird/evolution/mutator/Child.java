package dev.bowerbird.evolution.mutator;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.bowerbird.core.Json;
import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.genome.Gene;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.genome.Manifest;
import dev.bowerbird.genome.Variant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The variant that a candidate comes to. What it changes is read off the two variants, never taken on trust. */
record Child(Candidate candidate, Variant parent, Variant variant, LocalDate date) {
    private static final int MANIFEST_FORMAT = 1;

    List<Gene<?>> changedGenes() {
        return Genes.ALL.stream()
                .filter(gene ->
                        !variant.genome().label(gene).equals(parent.genome().label(gene)))
                .toList();
    }

    String change() {
        Stream<String> genes = changedGenes().stream()
                .map(gene -> "%s from %s to %s"
                        .formatted(
                                gene.name(),
                                parent.genome().label(gene),
                                variant.genome().label(gene)));
        Stream<String> prompts = changedPrompts().stream().map("prompts/%s changed"::formatted);
        return Stream.concat(genes, prompts).collect(Collectors.joining("; "));
    }

    Proposal proposal() {
        String folder = "variants/" + variant.id() + "/";
        List<Proposal.File> files = new ArrayList<>();
        files.add(new Proposal.File(folder + Manifest.FILE, manifest()));
        variant.prompts()
                .forEach(prompt -> files.add(new Proposal.File(folder + "prompts/" + prompt.name(), prompt.text())));
        Experiment experiment = new Experiment(
                variant.id(),
                date,
                parent.id(),
                candidate.crosses() ? candidate.crossedWith() : null,
                change(),
                candidate.hypothesis(),
                candidate.predictedEffect());
        return Proposal.of(experiment, files);
    }

    private List<String> changedPrompts() {
        return Stream.concat(parent.prompts().stream(), variant.prompts().stream())
                .map(Variant.Prompt::name)
                .distinct()
                .filter(name -> !variant.prompt(name).equals(parent.prompt(name)))
                .toList();
    }

    private String manifest() {
        ObjectNode manifest = Json.mapper()
                .createObjectNode()
                .put("format", MANIFEST_FORMAT)
                .put("id", variant.id())
                .put("parent", parent.id());
        if (candidate.crosses()) {
            manifest.put("crossed_with", candidate.crossedWith());
        }
        manifest.put("created_at", variant.createdAt().toString());
        ObjectNode genome = manifest.putObject("genome");
        for (Gene<?> gene : Genes.ALL) {
            String label = variant.genome().label(gene);
            switch (gene) {
                case Gene.Choice<?> _ -> genome.put(gene.name(), label);
                case Gene.Amount _ -> genome.putRawValue(gene.name(), new RawValue(label));
                case Gene.Flag _ -> genome.put(gene.name(), Boolean.parseBoolean(label));
            }
        }
        return Json.write(manifest).replace("\" : ", "\": ") + "\n";
    }
}
