package dev.bowerbird.production.readers;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/**
 * How often a judge names the winner of two headlines whose click rates differ at 95%. A tie counts as half.
 *
 * @param margin of the 95% interval, allowing for pairs of one story being alike
 */
@RegisterForReflection
public record Accuracy(int pairs, double right, double margin) {
    private static final double AT_95_PERCENT = 1.96;

    /** Empty when no pair differs so much. */
    static Optional<Accuracy> of(List<Trial> trials, ToDoubleFunction<String> judge) {
        Map<String, DoubleSummaryStatistics> byStory = new TreeMap<>();
        for (Trial trial : trials) {
            double[] scores = trial.arms().stream()
                    .map(Trial.Arm::headline)
                    .mapToDouble(judge)
                    .toArray();
            for (int winner = 0; winner < scores.length; winner++) {
                for (int loser = 0; loser < scores.length; loser++) {
                    if (trial.arms().get(winner).lead(trial.arms().get(loser)) > AT_95_PERCENT) {
                        byStory.computeIfAbsent(trial.story(), _ -> new DoubleSummaryStatistics())
                                .accept((1 + Math.signum(scores[winner] - scores[loser])) / 2);
                    }
                }
            }
        }
        return byStory.isEmpty() ? Optional.empty() : Optional.of(pooled(byStory.values()));
    }

    private static Accuracy pooled(Collection<DoubleSummaryStatistics> stories) {
        long pairs =
                stories.stream().mapToLong(DoubleSummaryStatistics::getCount).sum();
        double right =
                stories.stream().mapToDouble(DoubleSummaryStatistics::getSum).sum() / pairs;
        double squares = stories.stream()
                .mapToDouble(story -> Math.pow(story.getSum() - right * story.getCount(), 2))
                .sum();
        return new Accuracy(Math.toIntExact(pairs), right, AT_95_PERCENT * Math.sqrt(squares) / pairs);
    }
}
