package dev.bowerbird.judging;

import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.item.scores.Opinion;
import dev.bowerbird.item.scores.Scorecard;
import dev.bowerbird.item.scores.Scorecard.Score;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Combines the judges' opinions of one draft. */
final class Panel {
    private static final double SCORERS_FOR_FULL_COVERAGE = 2;

    sealed interface Result {}

    record Scored(Scorecard scorecard) implements Result {}

    record Incomplete(List<Dimension> unscored) implements Result {
        String sentence() {
            return "No judge scored %s, so the panel has no result."
                    .formatted(unscored.stream().map(Dimension::label).collect(Collectors.joining(", ")));
        }
    }

    private Panel() {}

    /** @param blocked zeroes audience fit, so that no generous judge can average a blocker away */
    static Result score(List<Opinion> opinions, boolean blocked, Tuning tuning) {
        List<Dimension> unscored = Arrays.stream(Dimension.values())
                .filter(dimension -> marks(opinions, dimension).isEmpty())
                .toList();
        if (!unscored.isEmpty()) {
            return new Incomplete(unscored);
        }
        List<Score> scores = new ArrayList<>();
        List<Double> deviations = new ArrayList<>();
        for (Dimension dimension : Dimension.values()) {
            List<Double> marks = marks(opinions, dimension);
            boolean zeroed = blocked && dimension == Dimension.AUDIENCE_FIT;
            scores.add(new Score(dimension, zeroed ? 0 : weighted(opinions, dimension, tuning), marks.size()));
            if (marks.size() > 1) {
                deviations.add(Math.sqrt(Spread.of(marks).variance()));
            }
        }
        double agreement = deviations.isEmpty() ? 1 : 1 - 2 * mean(deviations);
        double coverage = mean(scores.stream()
                .map(score -> Math.min(1, score.scorers() / SCORERS_FOR_FULL_COVERAGE))
                .toList());
        double mean = mean(scores.stream().map(Score::value).toList());
        return new Scored(new Scorecard(scores, mean, agreement, coverage, agreement * coverage, opinions));
    }

    /** Only the score is weighted. A judge of little weight who disagrees still lowers the agreement in full. */
    private static double weighted(List<Opinion> opinions, Dimension dimension, Tuning tuning) {
        double sum = 0;
        double weights = 0;
        for (Opinion opinion : opinions) {
            double weight = tuning.weight(opinion.judge());
            for (double mark : marks(List.of(opinion), dimension)) {
                sum += weight * mark;
                weights += weight;
            }
        }
        return sum / weights;
    }

    private static List<Double> marks(List<Opinion> opinions, Dimension dimension) {
        return opinions.stream()
                .flatMap(opinion -> opinion.marks().stream())
                .filter(mark -> mark.dimension() == dimension)
                .map(Opinion.Mark::mean)
                .toList();
    }

    private static double mean(List<Double> values) {
        return Spread.of(values).mean();
    }
}
