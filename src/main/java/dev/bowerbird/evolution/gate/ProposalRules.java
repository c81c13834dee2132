package dev.bowerbird.evolution.gate;

import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.ExperimentsLog;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.gate.Verdict.Finding;
import dev.bowerbird.genome.Manifest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The rules for a proposal that comes as data, from a mutator. */
final class ProposalRules {
    private static final int MOST_FILES = 32;

    private ProposalRules() {}

    /** Why it cannot even be looked at. JSON can leave out any field, whatever the record's types say. */
    static Optional<Finding> malformed(Proposal proposal) {
        String fault = null;
        if (proposal.format() != Proposal.FORMAT) {
            fault = "The proposal needs \"format\": %d.".formatted(Proposal.FORMAT);
        } else if (proposal.experiment() == null || proposal.experiment().date() == null) {
            fault = "The proposal needs an experiment, with a date.";
        } else if (proposal.files().isEmpty() || proposal.files().size() > MOST_FILES) {
            fault = "The proposal has %d files. It needs those of one variant."
                    .formatted(proposal.files().size());
        } else if (proposal.files().stream().anyMatch(file -> file.path() == null || file.text() == null)) {
            fault = "Each of the proposal's files needs a path and a text.";
        }
        return Optional.ofNullable(fault).map(reason -> Finding.of(Places.ROOT, reason));
    }

    static List<Finding> findings(Proposal proposal, Elders elders) {
        Birth birth = Birth.of(proposal.files(), elders);
        List<Finding> findings = new ArrayList<>(birth.findings());
        Manifest manifest = birth.manifest();
        if (manifest != null) {
            LogRules.entry(proposal.experiment(), manifest)
                    .forEach(fault -> findings.add(Finding.of(Places.LOG, fault)));
        }
        return findings;
    }

    /** All that merging it would write. */
    static List<Proposal.File> texts(Proposal proposal) {
        Experiment experiment = proposal.experiment();
        List<Proposal.File> texts = new ArrayList<>(proposal.files());
        texts.add(new Proposal.File(Places.LOG, ExperimentsLog.entry(experiment)));
        return texts;
    }
}
