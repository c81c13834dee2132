package dev.bowerbird.harness.retention;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * How many viewers were still there at each moment of a video, in its first days.
 *
 * @param curve in the order of time; never empty
 * @param sentences empty when their times are not known
 */
@RegisterForReflection
public record Retention(
        String item, String videoId, LocalDate published, double seconds, List<Point> curve, List<Sentence> sentences) {

    /** Below this share of the viewers, a dip is no more than any sentence has. */
    private static final double NOTABLE_LOSS = 0.05;

    /** {@code watching} is plays for each viewer. Shorts loop, so it may pass 1. */
    @RegisterForReflection
    public record Point(double second, double watching) {}

    /** The share of the viewers at the start who left during a sentence. */
    @RegisterForReflection
    public record Loss(Sentence sentence, double share) {}

    public Retention {
        curve = List.copyOf(curve);
        sentences = List.copyOf(sentences);
    }

    /** One for each sentence. */
    public List<Loss> losses() {
        return sentences.stream()
                .map(sentence -> new Loss(sentence, Math.max(0, left(sentence.start()) - left(sentence.end()))))
                .toList();
    }

    /** The sentence that lost the most. Empty when none lost many. */
    public Optional<Loss> worst() {
        return losses().stream()
                .filter(loss -> loss.share() >= NOTABLE_LOSS)
                .max(Comparator.comparingDouble(Loss::share));
    }

    /** The audience at that second, as a share of the audience at the start. */
    public double left(double second) {
        double atStart = curve.getFirst().watching();
        return atStart == 0 ? 0 : watchingAt(second) / atStart;
    }

    private double watchingAt(double second) {
        Point before = curve.getFirst();
        if (second <= before.second()) {
            return before.watching();
        }
        for (Point after : curve) {
            if (second <= after.second()) {
                double part = (second - before.second()) / (after.second() - before.second());
                return before.watching() + part * (after.watching() - before.watching());
            }
            before = after;
        }
        return before.watching();
    }
}
