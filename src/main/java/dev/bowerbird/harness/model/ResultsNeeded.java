package dev.bowerbird.harness.model;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Forecasts how many more results it takes until a modest effect of a typical value would be a finding. */
public final class ResultsNeeded {
    public static final double MODEST_EFFECT = 0.03;

    /** With fewer, the pace so far says little. */
    private static final int ENOUGH_FOR_A_PACE = 50;

    /** Measured in the simulator: early results sharpen a value's estimate this much as evenly spread ones would. */
    private static final double EARLY_EFFICIENCY = 0.4;

    private static final int ROUNDED_TO = 10;

    private ResultsNeeded() {}

    /** The effects are those that the studio is free to learn about. Gives zero when there are none. */
    public static int of(Posterior posterior, List<Effect> effects) {
        Map<String, Long> values =
                posterior.effects().stream().collect(Collectors.groupingBy(Effect::gene, Collectors.counting()));
        double[] needed = effects.stream()
                .mapToDouble(effect -> needed(posterior, effect, values.getOrDefault(effect.gene(), 2L)))
                .sorted()
                .toArray();
        return needed.length == 0 ? 0 : ROUNDED_TO * (int) Math.ceil(needed[needed.length / 2] / ROUNDED_TO);
    }

    private static double needed(Posterior posterior, Effect effect, long values) {
        double prior = Math.pow(posterior.layout().geneSpread(), 2) * (1 - 1.0 / values);
        double spread = (effect.high() - effect.low()) / (2 * Posterior.Z95);
        // The spread s at which the shrunken estimate, effect × (1 − s² / prior), is just Z95 × s.
        double half = Posterior.Z95 * prior / (2 * MODEST_EFFECT);
        double enough = Math.sqrt(half * half + prior) - half;

        double gained = 1 / (spread * spread) - 1 / prior;
        double even = 1 / ((values - 1) * posterior.noise() * posterior.noise());
        double pace =
                (gained + ENOUGH_FOR_A_PACE * EARLY_EFFICIENCY * even) / (posterior.results() + ENOUGH_FOR_A_PACE);
        return Math.max(0, (1 / (enough * enough) - 1 / (spread * spread)) / pace);
    }
}
