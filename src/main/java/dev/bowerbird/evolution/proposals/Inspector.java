package dev.bowerbird.evolution.proposals;

import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Workers;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.gate.MergeGate;
import dev.bowerbird.evolution.gate.Verdict;
import dev.bowerbird.genome.VariantsFolder;
import dev.bowerbird.harness.lab.Lab;
import dev.bowerbird.harness.lab.Population;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Holds a proposal's files against the studio as it is now. */
@Singleton
class Inspector {
    private final MergeGate gate;
    private final Lab lab;
    private final StudioFolder studio;

    Inspector(MergeGate gate, Lab lab, StudioFolder studio) {
        this.gate = gate;
        this.lab = lab;
        this.studio = studio;
    }

    Uni<Verdict> inspect(Proposal proposal) {
        return Workers.blocking(this::seeded)
                .chain(folder -> gate.inspect(proposal, folder))
                .chain(verdict -> verdict.passed()
                        ? lab.preview()
                                .map(population ->
                                        checkName(proposal.experiment().variant(), population))
                        : Uni.createFrom().item(verdict));
    }

    /** The gate sees only the folder. A child named after a variant that was deleted from it would take on its results. */
    private static Verdict checkName(String child, Population population) {
        boolean used = population.roster().members().stream()
                .anyMatch(member -> member.id().equals(child));
        String reason = "The studio has had a variant of this name. Give the child the id that the brief names.";
        return new Verdict(used ? List.of(new Verdict.Finding("variants/" + child, reason, false)) : List.of());
    }

    private Path seeded() throws IOException {
        new VariantsFolder(studio.variants()).seed();
        return studio.variants();
    }
}
