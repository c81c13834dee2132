package dev.bowerbird.evolution.mutator;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Excerpts;
import dev.bowerbird.evolution.gate.Lineage;
import dev.bowerbird.genome.Gene;
import dev.bowerbird.genome.GeneWords;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.genome.Genome;
import dev.bowerbird.genome.Pins;
import dev.bowerbird.genome.Variant;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Applies a candidate's edits to its parent, and holds the result to the pins and to the parent's boldness. */
final class Heredity {
    private static final int LONGEST_QUOTE = 40;

    sealed interface Result {
        record Viable(Child child) implements Result {}

        /** In sentences that help a model to mend it. */
        record Flawed(List<String> faults) implements Result {}
    }

    private final Stock stock;
    private final Instant now;

    Heredity(Stock stock, Instant now) {
        this.stock = stock;
        this.now = now.truncatedTo(ChronoUnit.SECONDS);
    }

    Result conceive(Candidate candidate) {
        try {
            Variant parent = living(candidate.parent());
            Optional<Variant> mate =
                    candidate.crosses() ? Optional.of(living(candidate.crossedWith())) : Optional.empty();
            Variant variant = new Variant(
                    stock.brief().nextVariant(),
                    parent.id(),
                    now.isAfter(parent.createdAt()) ? now : parent.createdAt().plusSeconds(1),
                    genome(candidate, parent, mate),
                    prompts(candidate, parent, mate));
            Child child = new Child(candidate, parent, variant, stock.brief().date());
            List<String> faults = faults(
                    child, Stream.concat(Stream.of(parent), mate.stream()).toList());
            return faults.isEmpty() ? new Result.Viable(child) : new Result.Flawed(faults);
        } catch (BadInputException e) {
            return new Result.Flawed(List.of(String.valueOf(e.getMessage())));
        }
    }

    private Variant living(String id) {
        return stock.parent(id)
                .orElseThrow(() -> new BadInputException(
                        "\"%s\" is not a living variant.".formatted(Excerpts.head(id, LONGEST_QUOTE))));
    }

    private static Genome genome(Candidate candidate, Variant parent, Optional<Variant> mate) {
        Genome genome = parent.genome();
        for (Gene<?> gene : Genes.ALL) {
            if (mate.isPresent() && candidate.inherited().contains(gene.name())) {
                genome = genome.with(gene, mate.get().genome().label(gene));
            }
        }
        for (Candidate.GeneEdit edit : candidate.genes()) {
            Gene<?> gene = Genes.named(edit.gene());
            List<String> values = Pins.values(gene, edit.value());
            if (values.size() > 1) {
                throw new BadInputException("%s takes one value: %s.".formatted(gene.name(), gene.bounds()));
            }
            genome = genome.with(gene, values.getFirst());
        }
        return genome;
    }

    private static List<Variant.Prompt> prompts(Candidate candidate, Variant parent, Optional<Variant> mate) {
        Variant source = mate.filter(_ -> candidate.inherited().contains(Variant.PROMPTS))
                .orElse(parent);
        Map<String, String> texts = new TreeMap<>();
        source.prompts().forEach(prompt -> texts.put(prompt.name(), prompt.text()));
        for (Candidate.PromptEdit edit : candidate.prompts()) {
            // White space alone would make a new version, which would air as an experiment on nothing.
            if (!words(edit.text()).equals(words(source.prompt(edit.file())))) {
                texts.put(edit.file(), edit.text().strip() + "\n");
            }
        }
        return texts.entrySet().stream()
                .map(text -> new Variant.Prompt(text.getKey(), text.getValue()))
                .toList();
    }

    private static String words(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }

    private List<String> faults(Child child, List<Variant> parents) {
        List<String> faults = new ArrayList<>();
        Genome genome = child.variant().genome();
        for (Gene<?> gene : child.changedGenes()) {
            if (!stock.pins().allows(gene.name(), genome.label(gene))) {
                faults.add("The owner has limited %s to %s."
                        .formatted(
                                gene.name(),
                                GeneWords.spelled(gene, stock.pins().open(gene))));
            }
        }
        int mutations = Lineage.mutations(child.variant(), parents).size();
        int most = stock.mostChanges(child.parent());
        if (mutations > most) {
            faults.add("It changes %d genes, the prompts counting as one, but the boldness of %s allows %d."
                    .formatted(mutations, child.parent().id(), most));
        }
        int boldness = stock.boldness(child.parent());
        if (child.changedGenes().contains(Genes.BOLDNESS) && Math.abs(genome.get(Genes.BOLDNESS) - boldness) > 1) {
            faults.add("boldness may move by one step, from %d.".formatted(boldness));
        }
        return faults;
    }
}
