package dev.bowerbird.judging.calibration;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bowerbird.judging.calibration.statistics.Estimate;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one judge, or the whole panel, stands to the owner and to the audience.
 *
 * @param rated how many of the rated videos it scored
 * @param needs how many more it must score before its figures against the owner are given
 * @param lengthBias the correlation of its score with a script's length, at equal ratings
 * @param fitness the correlation of its score with the published video's fitness
 * @param weight in the panel; null for the panel itself, and across categories
 */
@RegisterForReflection
public record JudgeReport(
        String judge,
        int rated,
        int needs,
        Estimate kappa,
        Estimate pearson,
        @JsonProperty("length_bias") Estimate lengthBias,
        Drift drift,
        Estimate fitness,
        @Nullable Double weight) {

    static JudgeReport of(Scorer scorer, List<GoldItem> gold, List<Outcome> outcomes, @Nullable Double weight) {
        Comparison comparison = Comparison.of(scorer, gold);
        return new JudgeReport(
                scorer.name(),
                comparison.size(),
                Math.max(0, Estimate.FEWEST - comparison.size()),
                comparison.kappa(),
                comparison.pearson(),
                comparison.lengthBias(),
                Drift.of(comparison),
                Outcome.foretoldBy(scorer, outcomes),
                weight);
    }
}
