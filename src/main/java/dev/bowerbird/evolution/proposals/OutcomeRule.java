package dev.bowerbird.evolution.proposals;

import static dev.bowerbird.evolution.ExperimentsLog.signed;

import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.proposals.Scores.Score;
import dev.bowerbird.harness.dispatch.Fate;
import dev.bowerbird.harness.dispatch.Member;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** Says when an experiment's outcome is known, and puts it in words that claim no more than the results do. */
final class OutcomeRule {
    /** Fixed beforehand: looking until a difference shows would find one where there is none. */
    static final int ENOUGH = 12;

    /** A retired variant's last videos may still be waiting to be posted, and then for their figures. */
    static final int DAYS_FOR_LATE_RESULTS = 10;

    private static final int FEWEST_TO_COMPARE = 3;

    private OutcomeRule() {}

    /** Empty while it is too early. */
    static Optional<String> result(
            Experiment experiment, Member child, boolean aired, List<Score> scores, LocalDate today) {
        List<Score> own = of(child.id(), scores);
        LocalDate ended = child.ended();
        boolean over = ended != null
                && (child.fate() == Fate.NEVER_AIRED || !today.isBefore(ended.plusDays(DAYS_FOR_LATE_RESULTS)));
        if (own.size() < ENOUGH && !over) {
            return Optional.empty();
        }
        String predicted = "Predicted %s.".formatted(signed(experiment.predictedEffect()));
        if (own.isEmpty()) {
            return Optional.of("%s, so the hypothesis is untested. %s"
                    .formatted(aired ? "It aired, but none of its videos got a result" : "It never aired", predicted));
        }
        return Optional.of(compared(experiment, own, of(experiment.parent(), scores), predicted));
    }

    /** The parent's videos of the same days are the fair match, since the whole channel drifts. */
    private static String compared(Experiment experiment, List<Score> own, List<Score> parents, String predicted) {
        List<LocalDate> days = own.stream().map(Score::day).sorted().toList();
        List<Score> beside = parents.stream()
                .filter(score ->
                        !score.day().isBefore(days.getFirst()) && !score.day().isAfter(days.getLast()))
                .toList();
        boolean sameDays = beside.size() >= FEWEST_TO_COMPARE;
        List<Score> match = sameDays ? beside : parents;
        String counts = "%s against %d".formatted(own.size() == 1 ? "1 video" : own.size() + " videos", match.size());
        Optional<Difference> measured = Math.min(own.size(), match.size()) < FEWEST_TO_COMPARE
                ? Optional.empty()
                : Difference.between(values(own), values(match));
        if (measured.isEmpty()) {
            return "Its results are too few or too alike to compare with those of %s (%s), so the hypothesis is untested. %s"
                    .formatted(experiment.parent(), counts, predicted);
        }
        Difference difference = measured.get();
        return "Measured %s against %s (95%% interval %s to %s; %s). %s %s, and %s the prediction.%s"
                .formatted(
                        signed(difference.mean()),
                        experiment.parent(),
                        signed(difference.low()),
                        signed(difference.high()),
                        counts,
                        predicted,
                        difference.allows(0) ? "The results cannot tell the two apart" : direction(difference),
                        difference.allows(experiment.predictedEffect())
                                ? "the interval includes"
                                : "the interval excludes",
                        sameDays
                                ? ""
                                : " The parent's videos are from other days, so the channel's drift may be part of the difference.");
    }

    private static String direction(Difference difference) {
        return difference.mean() > 0 ? "It did better than its parent" : "It did worse than its parent";
    }

    private static List<Score> of(String variant, List<Score> scores) {
        return scores.stream().filter(score -> score.variant().equals(variant)).toList();
    }

    private static List<Double> values(List<Score> scores) {
        return scores.stream().map(Score::fitness).toList();
    }
}
