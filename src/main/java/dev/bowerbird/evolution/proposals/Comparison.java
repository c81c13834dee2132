package dev.bowerbird.evolution.proposals;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.gate.ProposedVariant;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.genome.Manifest;
import dev.bowerbird.genome.Variant;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All in which a proposed child differs from its parent. It comes from the files, and not from the mutator's word. */
@RegisterForReflection
public record Comparison(List<GeneChange> genes, List<Diff> files) {
    static final Comparison NONE = new Comparison(List.of(), List.of());

    @RegisterForReflection
    public record GeneChange(String gene, String from, String to) {}

    /** One that is no readable variant, or has no parent to be held against, is shown whole. */
    static Comparison of(Proposal proposal, @Nullable Variant parent) {
        try {
            return parent == null ? whole(proposal) : between(parent, proposal);
        } catch (BadInputException unreadable) {
            return whole(proposal);
        }
    }

    private static Comparison between(Variant parent, Proposal proposal) {
        Variant child = ProposedVariant.read(proposal);
        List<GeneChange> genes = Genes.ALL.stream()
                .map(gene -> new GeneChange(
                        gene.name(), parent.genome().label(gene), child.genome().label(gene)))
                .filter(change -> !change.from().equals(change.to()))
                .toList();
        List<Diff> prompts = Stream.concat(parent.prompts().stream(), child.prompts().stream())
                .map(Variant.Prompt::name)
                .distinct()
                .sorted()
                .flatMap(name -> Diff.between("prompts/" + name, parent.prompt(name), child.prompt(name)).stream())
                .toList();
        return new Comparison(
                genes, Stream.concat(prompts.stream(), otherFiles(proposal)).toList());
    }

    /** Such as its notes. They change no video, but the merge commits them in the owner's name. */
    private static Stream<Diff> otherFiles(Proposal proposal) {
        String folder = "variants/" + proposal.experiment().variant() + "/";
        return proposal.files().stream()
                .filter(file -> !file.path().equals(folder + Manifest.FILE)
                        && !file.path().startsWith(folder + "prompts/"))
                .flatMap(file -> Diff.between(file.path(), "", file.text()).stream());
    }

    private static Comparison whole(Proposal proposal) {
        return new Comparison(
                List.of(),
                proposal.files().stream()
                        .flatMap(file -> Diff.between(file.path(), "", file.text()).stream())
                        .toList());
    }
}
