package dev.bowerbird.evolution.github;

import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.genome.Manifest;
import java.util.Set;

/** The studio numbers a child by the variants that it has. The repository may have more: those that it did not adopt. */
final class FreeId {
    private static final String STEM = "variant_";

    private FreeId() {}

    /** The proposal, under the next free number if its own is taken. */
    static Proposal among(Set<String> taken, Proposal proposal) {
        String old = proposal.experiment().variant();
        if (!taken.contains(old) || !old.matches(STEM + "\\d{1,9}")) {
            return proposal;
        }
        long number = Long.parseLong(old.substring(STEM.length()));
        while (taken.contains(STEM + number)) {
            number++;
        }
        return renamed(proposal, STEM + number);
    }

    private static Proposal renamed(Proposal proposal, String id) {
        Experiment old = proposal.experiment();
        return new Proposal(
                proposal.format(),
                new Experiment(
                        id,
                        old.date(),
                        old.parent(),
                        old.crossedWith(),
                        old.change(),
                        old.hypothesis(),
                        old.predictedEffect()),
                proposal.files().stream()
                        .map(file -> moved(file, old.variant(), id))
                        .toList());
    }

    private static Proposal.File moved(Proposal.File file, String from, String to) {
        return new Proposal.File(
                file.path().replaceFirst("^variants/" + from + "/", "variants/" + to + "/"),
                file.path().endsWith("/" + Manifest.FILE)
                        ? file.text().replaceFirst("(\"id\"\\s*:\\s*\")" + from + "\"", "$1" + to + "\"")
                        : file.text());
    }
}
