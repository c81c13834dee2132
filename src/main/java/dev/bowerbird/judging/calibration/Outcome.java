package dev.bowerbird.judging.calibration;

import dev.bowerbird.item.Category;
import dev.bowerbird.item.scores.Scorecard;
import dev.bowerbird.judging.calibration.statistics.Correlation;
import dev.bowerbird.judging.calibration.statistics.Estimate;
import dev.bowerbird.judging.calibration.statistics.Series;
import java.util.List;

/** A published script's scores, beside the fitness that its video went on to have. */
record Outcome(Category category, Scorecard scorecard, double fitness) {
    /** How well the scorer's scores foretold fitness, as Pearson's r. */
    static Estimate foretoldBy(Scorer scorer, List<Outcome> outcomes) {
        List<Outcome> scored = outcomes.stream()
                .filter(outcome -> scorer.score(outcome.scorecard).isPresent())
                .toList();
        if (scored.size() < Estimate.FEWEST) {
            return Estimate.tooFew(scored.size(), "result");
        }
        return Correlation.pearson(
                Series.of(
                        scored,
                        outcome -> scorer.score(outcome.scorecard).orElseThrow(),
                        "It gave them all the same score."),
                Series.of(scored, Outcome::fitness, "They all had the same fitness."));
    }
}
