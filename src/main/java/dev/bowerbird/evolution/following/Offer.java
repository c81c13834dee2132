package dev.bowerbird.evolution.following;

import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.Proposal;
import java.util.List;
import java.util.stream.Stream;

/**
 * A variant of the remote's that the studio could adopt now.
 *
 * @param fingerprint changes with its files and with its entry in the log
 */
record Offer(Proposal proposal, String fingerprint) {
    String variant() {
        return proposal.experiment().variant();
    }

    static List<String> parents(Experiment experiment) {
        return Stream.concat(Stream.of(experiment.parent()), Stream.ofNullable(experiment.crossedWith()))
                .toList();
    }
}
