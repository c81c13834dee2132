package dev.bowerbird.evolution.proposals;

import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.ExperimentsLog;
import dev.bowerbird.evolution.Proposal;
import java.time.LocalDate;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * What one commit adds to the variants folder. Nothing is ever changed or taken away.
 *
 * @param files a new variant's texts, by their paths in the folder
 * @param entry adds to the log
 * @param logged whether a log has that entry, which is what makes the addition safe to repeat
 */
record Addition(
        String message,
        Map<String, String> files,
        UnaryOperator<ExperimentsLog> entry,
        Predicate<ExperimentsLog> logged) {
    private static final String FOLDER = "variants/";

    /** The gate must have passed it. */
    static Addition birth(StoredProposal stored, String by) {
        Experiment experiment = stored.content().experiment();
        return new Addition(
                "Add %s, a child of %s\n\nChange: %s\nHypothesis: %s\n\nProposal: %s\nMerged-by: %s\n"
                        .formatted(
                                experiment.variant(),
                                experiment.parent(),
                                experiment.change(),
                                experiment.hypothesis(),
                                stored.id(),
                                by),
                stored.content().files().stream()
                        .collect(Collectors.toMap(file -> file.path().substring(FOLDER.length()), Proposal.File::text)),
                log -> log.with(experiment),
                log -> log.text().replace("\r\n", "\n").contains(ExperimentsLog.entry(experiment)));
    }

    static Addition outcome(ExperimentsLog.Outcome outcome) {
        return new Addition(
                "Record the outcome of %s\n\n%s\n".formatted(outcome.variant(), outcome.result()),
                Map.of(),
                log -> log.with(outcome),
                log -> log.outcomes().stream().anyMatch(known -> known.variant().equals(outcome.variant())));
    }

    /** The person's note stays out of git, where nothing could take a secret back. */
    static Addition revert(StoredProposal stored, LocalDate date) {
        String variant = stored.name();
        return new Addition(
                "Revert %s\n\nIt leaves the air. Its folder stays, for its lineage and its results.\n\nProposal: %s\n"
                        .formatted(variant, stored.id()),
                Map.of(),
                log -> log.withRevert(variant, date),
                log -> log.reverts().containsKey(variant));
    }

    ExperimentsLog appliedTo(ExperimentsLog log) {
        return logged.test(log) ? log : entry.apply(log);
    }
}
