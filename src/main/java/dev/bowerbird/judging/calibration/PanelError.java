package dev.bowerbird.judging.calibration;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The moving average of the panel's error against the owner's decisions. It is worked out from the stored decisions each
 * time, so none can be lost or counted twice. The averages are null until there is a decision.
 *
 * @param error score less approval: above 0, the panel is kinder than the owner
 * @param correction added to the least mean that passes the quality gate
 */
@RegisterForReflection
public record PanelError(
        int decisions,
        @Nullable Double score,
        @Nullable Double approval,
        @Nullable Double error,
        double correction) {
    /** The newest decision's part in the average. A decision's weight halves over the next 14. */
    private static final double RATE = 0.05;

    private static final int FEWEST = 5;
    private static final double GAIN = 0.25;
    static final double MOST_RAISED = 0.15;

    /** Less than it may rise, since the owner never sees the drafts that a lower bar would let through. */
    static final double MOST_LOWERED = 0.05;

    static PanelError of(List<Revision> revisions) {
        List<Verdict> verdicts = revisions.stream()
                .flatMap(revision -> revision.verdict().stream())
                .sorted(Comparator.comparing(Verdict::at))
                .toList();
        if (verdicts.isEmpty()) {
            return new PanelError(0, null, null, null, 0);
        }
        double score = 0;
        double approval = 0;
        double weight = 0;
        for (Verdict verdict : verdicts) {
            score += RATE * (verdict.score() - score);
            approval += RATE * (verdict.approval() - approval);
            weight += RATE * (1 - weight);
        }
        // The correction is not divided by the weight, so a short record moves the gate only a little.
        double correction =
                verdicts.size() < FEWEST ? 0 : Math.clamp(GAIN * (score - approval), -MOST_LOWERED, MOST_RAISED);
        return new PanelError(
                verdicts.size(),
                score / weight,
                approval / weight,
                (score - approval) / weight,
                Math.round(100 * correction) / 100.0);
    }

    /** Whether enough decisions show the panel to be kinder than the owner by more than that. */
    boolean exceeds(double limit) {
        return decisions >= FEWEST && error != null && error > limit;
    }

    public String inWords() {
        if (score == null || approval == null) {
            return "You have not decided on any yet, so the quality gate is as you set it.";
        }
        return "Over %d %s, with the latest counting most, the panel gave %d out of 100 and your approval was %d%%. %s"
                .formatted(
                        decisions,
                        decisions == 1 ? "decision" : "decisions",
                        Math.round(100 * score),
                        Math.round(100 * approval),
                        effect());
    }

    private String effect() {
        long points = Math.round(100 * Math.abs(correction));
        if (decisions < FEWEST) {
            return "The quality gate is corrected after %d more.".formatted(FEWEST - decisions);
        }
        return points == 0
                ? "The quality gate needs no correction."
                : "The quality gate is %s by %d %s."
                        .formatted(correction > 0 ? "raised" : "lowered", points, points == 1 ? "point" : "points");
    }
}
