package dev.bowerbird.judging.calibration;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.judging.calibration.statistics.Correlation;
import dev.bowerbird.judging.calibration.statistics.Estimate;
import dev.bowerbird.judging.calibration.statistics.Means;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Whether a scorer stands to the owner on the latest rated videos as it did on those before.
 *
 * @param detail a sentence
 */
@RegisterForReflection
public record Drift(State state, String detail) {
    /** Stricter than the intervals, since every judge is tested again after every rating. */
    private static final double CONFIDENCE = 0.99;

    /** A shift of less than this is not worth a warning, however sure. */
    private static final double LEAST_SHIFT = 0.1;

    private static final int FEWEST = 2 * Estimate.FEWEST;

    @RegisterForReflection
    public enum State implements Labelled {
        UNKNOWN,
        STEADY,
        DRIFTING
    }

    /** Holds the latest third against the rest. */
    static Drift of(Comparison all) {
        if (all.size() < FEWEST) {
            return new Drift(State.UNKNOWN, "Drift can be told from %d rated videos on.".formatted(FEWEST));
        }
        int split = Math.max(Estimate.FEWEST, all.size() / 3);
        Comparison latest = new Comparison(all.points().subList(0, split));
        Comparison earlier = new Comparison(all.points().subList(split, all.size()));
        String onTheLatest = "On the latest %d rated videos, ".formatted(split);
        return shifted(earlier, latest)
                .or(() -> loosened(earlier, latest))
                .map(how -> new Drift(State.DRIFTING, onTheLatest + how))
                .orElseGet(() -> new Drift(State.STEADY, onTheLatest + "it shows no clear change."));
    }

    public boolean drifting() {
        return state == State.DRIFTING;
    }

    private static Optional<String> shifted(Comparison earlier, Comparison latest) {
        Estimate shift = Means.shift(errors(earlier), errors(latest), CONFIDENCE);
        double size = Math.abs(Objects.requireNonNull(shift.value()));
        if (size < LEAST_SHIFT || !(shift.surelyAbove(0) || shift.surelyBelow(0))) {
            return Optional.empty();
        }
        return Optional.of("it is %d points %s than before, against your ratings."
                .formatted(Math.round(100 * size), shift.surelyAbove(0) ? "kinder" : "harsher"));
    }

    private static Optional<String> loosened(Comparison earlier, Comparison latest) {
        Double before = earlier.pearson().value();
        if (before == null || before <= 0 || latest.ratings().constant()) {
            return Optional.empty();
        }
        // A judge that has come to give one score has no correlation, but has surely stopped following the owner.
        Double after = latest.pearson().value();
        if (!Correlation.fell(before, earlier.size(), after == null ? 0 : after, latest.size(), CONFIDENCE)) {
            return Optional.empty();
        }
        return Optional.of(
                after == null
                        ? "it gave one and the same score, where its r had been %.2f.".formatted(before)
                        : "its r has fallen from %.2f to %.2f.".formatted(before, after));
    }

    private static List<Double> errors(Comparison comparison) {
        return comparison.points().stream().map(Comparison.Point::error).toList();
    }
}
