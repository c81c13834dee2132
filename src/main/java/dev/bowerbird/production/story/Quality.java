package dev.bowerbird.production.story;

import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.scores.Scorecard;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * How one volume fared. Every take counts, so that rewriting an episode does not hide that it failed.
 *
 * @param scores the panel's mean for each take that it scored
 * @param decided the takes on which a person decided
 * @param accepted those of them that were approved as they were written, and not taken back
 */
public record Quality(List<Double> scores, int decided, int accepted) {
    /** With fewer, nothing is known. */
    private static final int FEWEST = 3;

    private static final double SCORE_FALL = 0.05;
    private static final double ACCEPTANCE_FALL = 0.3;
    private static final Set<Decision.Kind> CONTENT = Set.of(Decision.Kind.APPROVE, Decision.Kind.ARCHIVE);

    static Quality of(List<Item> takes) {
        List<Double> scores = takes.stream()
                .flatMap(item -> item.work().best().map(Attempt.Entry::scorecard).stream())
                .map(Scorecard::mean)
                .toList();
        List<Item> decided = takes.stream()
                .filter(item -> item.decisions().stream().anyMatch(Decision::fromAPerson))
                .toList();
        long accepted = decided.stream()
                .filter(item -> item.decisions().stream().allMatch(decision -> CONTENT.contains(decision.kind())))
                .count();
        return new Quality(scores, decided.size(), (int) accepted);
    }

    public OptionalDouble score() {
        return scores.stream().mapToDouble(Double::doubleValue).average();
    }

    /** A clause for each way in which this volume is clearly worse than that one. */
    List<String> fallsFrom(Quality before) {
        List<String> falls = new ArrayList<>();
        if (scores.size() >= FEWEST && before.scores.size() >= FEWEST) {
            double was = before.score().orElseThrow();
            double is = score().orElseThrow();
            if (was - is >= Math.max(SCORE_FALL, Math.sqrt(squaredError() + before.squaredError()))) {
                falls.add(String.format(Locale.ROOT, "the judges' mean score went from %.2f to %.2f", was, is));
            }
        }
        if (decided >= FEWEST && before.decided >= FEWEST && before.acceptance() - acceptance() >= ACCEPTANCE_FALL) {
            falls.add("you approved %d of %d takes unchanged, against %d of %d before"
                    .formatted(accepted, decided, before.accepted, before.decided));
        }
        return falls;
    }

    private double acceptance() {
        return (double) accepted / decided;
    }

    /** Of the mean score. */
    private double squaredError() {
        double mean = score().orElseThrow();
        double squares =
                scores.stream().mapToDouble(score -> Math.pow(score - mean, 2)).sum();
        return squares / (scores.size() - 1) / scores.size();
    }
}
