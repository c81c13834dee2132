package dev.bowerbird.evolution.proposals;

import dev.bowerbird.core.Joins;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Workers;
import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.ExperimentsLog;
import dev.bowerbird.harness.lab.Lab;
import dev.bowerbird.harness.lab.Population;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** Adds each experiment's outcome to the log, once, as a commit. */
@Singleton
public class Outcomes {
    private final Lab lab;
    private final Scores scores;
    private final Commits commits;
    private final Brakes brakes;
    private final StudioFolder studio;

    Outcomes(Lab lab, Scores scores, Commits commits, Brakes brakes, StudioFolder studio) {
        this.lab = lab;
        this.scores = scores;
        this.commits = commits;
        this.brakes = brakes;
        this.studio = studio;
    }

    /** The log as it is in the folder, newest first. */
    public Uni<List<LogEntry>> entries() {
        return Workers.blocking(() -> LogEntry.of(ExperimentsLog.in(studio.variants())));
    }

    /** Gives those that it added, which is none while evolution is stopped. Safe to repeat, and beside other processes. */
    public Uni<List<ExperimentsLog.Outcome>> record() {
        return brakes.reason()
                .chain(stopped ->
                        stopped.isPresent() ? Uni.createFrom().item(List.<ExperimentsLog.Outcome>of()) : known())
                .call(known -> Joins.inTurn(
                        known, outcome -> commits.alone(lease -> commits.add(lease, Addition.outcome(outcome)))));
    }

    private Uni<List<ExperimentsLog.Outcome>> known() {
        return entries()
                .map(Outcomes::undecided)
                .chain(open -> open.isEmpty()
                        ? Uni.createFrom().item(List.<ExperimentsLog.Outcome>of())
                        : lab.settle()
                                .chain(population -> scores.of(population.lab())
                                        .map(all -> open.stream()
                                                .flatMap(experiment -> outcome(experiment, population, all).stream())
                                                .toList())));
    }

    private static List<Experiment> undecided(List<LogEntry> log) {
        return log.reversed().stream()
                .filter(entry -> entry.outcome() == null)
                .map(LogEntry::experiment)
                .toList();
    }

    private static Optional<ExperimentsLog.Outcome> outcome(
            Experiment experiment, Population population, List<Scores.Score> scores) {
        LocalDate today = population.succession().today();
        boolean aired = population.evidence().standings().aired().contains(experiment.variant());
        return population.roster().members().stream()
                .filter(member -> member.id().equals(experiment.variant()))
                .findFirst()
                .flatMap(child -> OutcomeRule.result(experiment, child, aired, scores, today))
                .map(result -> new ExperimentsLog.Outcome(experiment.variant(), today, result));
    }
}
