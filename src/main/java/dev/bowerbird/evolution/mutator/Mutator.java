package dev.bowerbird.evolution.mutator;

import dev.bowerbird.core.Workers;
import dev.bowerbird.evolution.brief.Brief;
import dev.bowerbird.evolution.gate.MergeGate;
import dev.bowerbird.harness.scoreboard.ChannelStatus;
import dev.bowerbird.harness.scoreboard.Row;
import dev.bowerbird.providers.Models;
import dev.bowerbird.studio.Tryouts;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Proposes one new variant. It only reads the folder, and whoever takes its proposal runs the gate again. */
@Singleton
public class Mutator {
    private final MergeGate gate;
    private final Tryouts tryouts;
    private final Clock clock;

    Mutator(MergeGate gate, Tryouts tryouts, Clock clock) {
        this.gate = gate;
        this.tryouts = tryouts;
        this.clock = clock;
    }

    /** A model's failure does not fail it: the gene model steps in, and the proposal says so. */
    public Uni<Mutation> propose(Brief brief, List<Row> scoreboard, Path variants, Models models) {
        return search(brief, scoreboard, variants, models, Search::open);
    }

    /** Proposes that experiment and no other. */
    public Uni<Mutation> propose(
            Brief brief, List<Row> scoreboard, Path variants, Models models, FirstExperiment experiment) {
        return search(brief, scoreboard, variants, models, search -> search.of(experiment));
    }

    private Uni<Mutation> search(
            Brief brief, List<Row> scoreboard, Path variants, Models models, Function<Search, Uni<Mutation>> way) {
        Search.Bench bench = new Search.Bench(gate, tryouts, variants, models);
        return Workers.blocking(() -> Stock.read(brief, variants))
                .chain(stock -> obstacle(stock, scoreboard)
                        .map(none -> Uni.createFrom().item(none))
                        .orElseGet(() -> way.apply(new Search(stock, scoreboard, bench, clock.instant()))));
    }

    private static Optional<Mutation> obstacle(Stock stock, List<Row> scoreboard) {
        if (scoreboard.stream()
                .map(Row::channelStatus)
                .anyMatch(status -> status == ChannelStatus.SUSPENDED || status == ChannelStatus.TERMINATED)) {
            return none("The scoreboard says that the channel is suspended or closed, so nothing is bred.", false);
        }
        if (!stock.brief().room()) {
            return none("There is no room for a child until a living variant has results and can be retired.", false);
        }
        if (stock.parents().isEmpty()) {
            return none(
                    "The variants folder holds none of the brief's living variants. Give the folder that goes with it.",
                    true);
        }
        return Optional.empty();
    }

    private static Optional<Mutation> none(String reason, boolean failed) {
        return Optional.of(new Mutation.None(reason, failed, List.of()));
    }
}
