package dev.bowerbird.evolution.proposals;

import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Workers;
import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.gate.MergeGate;
import dev.bowerbird.evolution.gate.Verdict;
import dev.bowerbird.genome.VariantsFolder;
import dev.bowerbird.harness.dispatch.Fate;
import dev.bowerbird.harness.dispatch.Member;
import dev.bowerbird.harness.dispatch.Roster;
import dev.bowerbird.harness.lab.Lab;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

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
                        ? lab.preview().map(population -> againstTheRoster(proposal.experiment(), population.roster()))
                        : Uni.createFrom().item(verdict));
    }

    /** What the folder cannot tell the gate. */
    private static Verdict againstTheRoster(Experiment experiment, Roster roster) {
        return new Verdict(roster.members().stream()
                .flatMap(member -> objection(experiment, member).stream())
                .map(reason -> new Verdict.Finding("variants/" + experiment.variant(), reason, false))
                .toList());
    }

    private static Optional<String> objection(Experiment experiment, Member member) {
        if (member.id().equals(experiment.variant())) {
            return Optional.of(
                    "The studio has had a variant of this name, whose results it would take on. Give the child the id that the brief names.");
        }
        boolean parent = member.id().equals(experiment.parent()) || member.id().equals(experiment.crossedWith());
        return parent && member.fate() == Fate.REVERTED
                ? Optional.of("Its parent %s was reverted, and it would bring that change back.".formatted(member.id()))
                : Optional.empty();
    }

    private Path seeded() throws IOException {
        new VariantsFolder(studio.variants()).seed();
        return studio.variants();
    }
}
