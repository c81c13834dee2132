package dev.bowerbird.judging;

import dev.bowerbird.item.scores.Scorecard;
import dev.bowerbird.item.scores.Scorecard.Score;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Decides whether a scorecard is good enough to render.
 *
 * @param correction what the owner's decisions add to {@code mean}
 */
record QualityGate(double mean, double floor, double correction) {
    /** A score that equals its threshold passes, however the sum was rounded. */
    private static final double ROUNDING = 1e-9;

    static QualityGate of(JudgingSettings settings) {
        return new QualityGate(
                settings.mean(), settings.floor(), settings.tuning().correction());
    }

    /** None if the draft passes. A blocker fails it whatever the thresholds. */
    List<String> faults(Scorecard card, List<String> blockers) {
        List<String> faults = new ArrayList<>();
        blockers.forEach(blocker -> faults.add("audience-fit is blocked. " + blocker));
        for (Score score : card.scores()) {
            if (isUnder(score.value(), floor)) {
                faults.add("%s is %s, under the floor of %s."
                        .formatted(score.dimension().label(), shown(score.value()), floor));
            }
        }
        double least = Math.clamp(mean + correction, 0, 1);
        if (isUnder(card.mean(), least)) {
            String weak = card.scores().stream()
                    .filter(score -> isUnder(score.value(), least))
                    .map(score -> score.dimension().label())
                    .collect(Collectors.joining(", "));
            faults.add("The mean is %s, under %s, held down by %s.".formatted(shown(card.mean()), bar(least), weak));
        }
        return List.copyOf(faults);
    }

    private String bar(double least) {
        return correction == 0
                ? String.valueOf(mean)
                : "%s (your %s, corrected by your decisions)".formatted(shown(least), mean);
    }

    private static boolean isUnder(double value, double threshold) {
        return value + ROUNDING < threshold;
    }

    /** Rounded down, so that a failing score never reads as its threshold. */
    private static BigDecimal shown(double value) {
        return BigDecimal.valueOf(value + ROUNDING).setScale(2, RoundingMode.DOWN);
    }
}
