package dev.bowerbird.harness.insight;

import dev.bowerbird.genome.GeneWords;
import dev.bowerbird.harness.model.Effect;
import java.util.Comparator;
import java.util.List;

/** Effects in plain words. Only one whose interval excludes zero is spoken of as a result. */
public final class Findings {
    private Findings() {}

    /** Those that help first, and within each kind the surest: the one whose interval is furthest from zero. */
    public static List<Effect> among(List<Effect> effects) {
        return effects.stream()
                .filter(Effect::finding)
                .sorted(Comparator.comparing((Effect effect) -> effect.estimate() < 0)
                        .thenComparingDouble(effect -> -Math.max(effect.low(), -effect.high())))
                .toList();
    }

    public static String verdict(Effect effect) {
        if (effect.finding()) {
            return "%s about %s points (likely %s)"
                    .formatted(effect.estimate() > 0 ? "adds" : "costs", Points.size(effect.estimate()), sizes(effect));
        }
        return effect.videos() == 0
                ? "not tried yet"
                : "no clear effect (anywhere from %s to %s)"
                        .formatted(Points.signed(effect.low()), Points.signed(effect.high()));
    }

    public static String sentence(Effect effect) {
        return "%s: “%s” %s."
                .formatted(
                        GeneWords.title(effect.gene()),
                        GeneWords.value(effect.gene(), effect.value()),
                        verdict(effect));
    }

    private static String sizes(Effect finding) {
        boolean helps = finding.estimate() > 0;
        return Points.size(helps ? finding.low() : finding.high()) + " to "
                + Points.size(helps ? finding.high() : finding.low());
    }
}
