package dev.bowerbird.item.scores;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A panel's result for one draft. All figures run from 0 to 1.
 *
 * @param scores one for each {@link Dimension}, in its order
 * @param confidence agreement times coverage
 */
@RegisterForReflection
public record Scorecard(
        List<Score> scores, double mean, double agreement, double coverage, double confidence, List<Opinion> opinions) {

    public record Score(Dimension dimension, double value, int scorers) {}

    public Scorecard {
        scores = List.copyOf(scores);
        opinions = List.copyOf(opinions);
    }

    /** The judges' notes, with those on the weakest dimensions first. */
    public Stream<Opinion.Note> notesWeakestFirst() {
        return scores.stream()
                .sorted(Comparator.comparingDouble(Score::value))
                .flatMap(score -> opinions.stream()
                        .flatMap(opinion -> opinion.notes().stream())
                        .filter(note -> note.dimension() == score.dimension()));
    }
}
