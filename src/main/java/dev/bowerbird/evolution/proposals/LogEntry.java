package dev.bowerbird.evolution.proposals;

import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.ExperimentsLog;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An experiment of the log, with what was added about it later.
 *
 * @param outcome null while it is not known
 * @param reverted the day on which a person took it off the air
 */
@RegisterForReflection
public record LogEntry(
        Experiment experiment,
        ExperimentsLog.@Nullable Outcome outcome,
        @Nullable LocalDate reverted) {
    /** Newest first. */
    static List<LogEntry> of(ExperimentsLog log) {
        List<ExperimentsLog.Outcome> outcomes = log.outcomes();
        Map<String, LocalDate> reverts = log.reverts();
        return log.experiments().reversed().stream()
                .map(experiment -> new LogEntry(
                        experiment,
                        outcomes.stream()
                                .filter(outcome -> outcome.variant().equals(experiment.variant()))
                                .findFirst()
                                .orElse(null),
                        reverts.get(experiment.variant())))
                .toList();
    }
}
