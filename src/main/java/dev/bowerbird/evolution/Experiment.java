package dev.bowerbird.evolution;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bowerbird.core.Excerpts;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the experiments log. Each text is kept to one line, so that none can pass for another entry.
 *
 * @param crossedWith the second parent of a cross
 * @param change what differs from the parent, in words
 * @param predictedEffect on fitness, where 0.01 is one point
 */
@RegisterForReflection
public record Experiment(
        String variant,
        LocalDate date,
        String parent,
        @JsonProperty("crossed_with") @Nullable String crossedWith,
        String change,
        String hypothesis,
        @JsonProperty("predicted_effect") double predictedEffect) {

    private static final int MOST_CHARACTERS = 1000;

    public Experiment {
        variant = oneLine(variant);
        parent = oneLine(parent);
        crossedWith = crossedWith == null ? null : oneLine(crossedWith);
        change = oneLine(change);
        hypothesis = oneLine(hypothesis);
    }

    static String oneLine(String text) {
        return Excerpts.head(text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Z}\\s]+", " ").strip(), MOST_CHARACTERS);
    }
}
