package dev.bowerbird.judging;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Map;

/**
 * What calibration against people changes for one category of one channel.
 *
 * @param weights of judges in the panel, by name; one who is not named weighs 1
 * @param correction added to the least mean that passes the quality gate
 */
@RegisterForReflection
public record Tuning(Map<String, Double> weights, double correction) {
    public static final Tuning NONE = new Tuning(Map.of(), 0);

    public Tuning {
        weights = Map.copyOf(weights);
    }

    public double weight(String judge) {
        return weights.getOrDefault(judge, 1.0);
    }
}
