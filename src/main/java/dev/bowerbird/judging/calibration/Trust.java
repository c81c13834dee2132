package dev.bowerbird.judging.calibration;

import dev.bowerbird.item.scores.Scorecard;
import dev.bowerbird.judging.calibration.statistics.Estimate;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Whether a category's calibration holds, which it must for the category to publish by itself.
 *
 * @param doubts why it does not, each with what would mend it
 * @param measured the judges who have scored enough of its rated videos
 */
public record Trust(List<String> doubts, Set<String> measured) {
    static final int FEWEST_RATED = 20;
    private static final double LEAST_R = 0.5;
    private static final double LEAST_KAPPA = 0.4;
    private static final double MOST_ERROR = 0.35;
    private static final int FEWEST_FRESH = 5;
    private static final Duration FRESH = Duration.ofDays(60);
    private static final int MOST_OVERRULED = 1;
    private static final Duration REMEMBERED = Duration.ofDays(14);

    public Trust {
        doubts = List.copyOf(doubts);
        measured = Set.copyOf(measured);
    }

    static Trust of(Evidence evidence, Instant now) {
        List<String> doubts = new ArrayList<>();
        int rated = evidence.gold().size();
        if (rated < FEWEST_RATED) {
            doubts.add("It has %d of the %d rated videos that it needs. Rate %d more."
                    .formatted(rated, FEWEST_RATED, FEWEST_RATED - rated));
        } else {
            doubts.addAll(disagreements(evidence.comparison(Scorer.PANEL)));
            stale(evidence, now).ifPresent(doubts::add);
        }
        if (evidence.error().exceeds(MOST_ERROR)) {
            doubts.add("You have lately turned down far more than the panel's scores foretold.");
        }
        overruled(evidence, now).ifPresent(doubts::add);
        Set<String> measured = evidence.judges().stream()
                .filter(judge -> evidence.comparison(judge).size() >= Estimate.FEWEST)
                .map(Scorer::name)
                .collect(Collectors.toSet());
        return new Trust(doubts, measured);
    }

    public boolean holds() {
        return doubts.isEmpty();
    }

    /** Why this scorecard cannot be relied on. What was learned of one panel says little of one with a new judge. */
    public List<String> doubtsAbout(Scorecard card) {
        if (!holds()) {
            return doubts;
        }
        return Scorer.judgesOf(Stream.of(card)).stream()
                .filter(judge -> !measured.contains(judge.name()))
                .map(judge -> "The judge \"%s\" has scored fewer than %d of the rated videos. Rate more new ones."
                        .formatted(judge.name(), Estimate.FEWEST))
                .toList();
    }

    private static List<String> disagreements(Comparison panel) {
        List<String> doubts = new ArrayList<>();
        shortOf("r", panel.pearson(), LEAST_R).ifPresent(doubts::add);
        shortOf("κ", panel.kappa(), LEAST_KAPPA).ifPresent(doubts::add);
        Drift drift = Drift.of(panel);
        if (drift.drifting()) {
            doubts.add("The panel has drifted. " + drift.detail());
        }
        return doubts;
    }

    private static Optional<String> shortOf(String name, Estimate estimate, double least) {
        Double value = estimate.value();
        if (value == null) {
            return Optional.of(
                    "The panel's %s against your ratings is unknown. %s".formatted(name, estimate.unknown()));
        }
        // Rounded down, so that a figure that falls short never reads as its threshold.
        return Optional.of("The panel's %s against your ratings is %.2f, and must reach %s."
                        .formatted(name, Math.floor(100 * value) / 100, least))
                .filter(_ -> value < least);
    }

    private static Optional<String> stale(Evidence evidence, Instant now) {
        long fresh = evidence.gold().stream()
                .filter(item -> item.released().isAfter(now.minus(FRESH)))
                .count();
        return Optional.of("Too few of its rated videos are from the last %d days. Rate %d more of those."
                        .formatted(FRESH.toDays(), FEWEST_FRESH - fresh))
                .filter(_ -> fresh < FEWEST_FRESH);
    }

    private static Optional<String> overruled(Evidence evidence, Instant now) {
        long times = evidence.revisions().stream()
                .flatMap(revision -> revision.overruled().stream())
                .filter(at -> at.isAfter(now.minus(REMEMBERED)))
                .count();
        return Optional.of("You have overruled %d of its automatic approvals in the last %d days."
                        .formatted(times, REMEMBERED.toDays()))
                .filter(_ -> times > MOST_OVERRULED);
    }
}
