package dev.bowerbird.evolution.proposals;

import static dev.bowerbird.evolution.proposals.ProposalRig.child;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.Fixtures;
import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.proposals.Scores.Score;
import dev.bowerbird.harness.dispatch.Fate;
import dev.bowerbird.harness.dispatch.Member;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OutcomeRuleTest {
    private static final LocalDate BORN = LocalDate.of(2027, 1, 1);
    private static final LocalDate ENDED = BORN.plusDays(20);
    private static final LocalDate LATE = ENDED.plusDays(OutcomeRule.DAYS_FOR_LATE_RESULTS);
    private static final Experiment EXPERIMENT =
            new Experiment("child", BORN, "parent", null, "A change", "A bet", 0.03);

    /** One a day, 0.05 above and below the mean by turns. */
    private static List<Score> scores(String variant, int firstDay, int count, double mean) {
        return IntStream.range(0, count)
                .mapToObj(index -> new Score(
                        variant, BORN.plusDays(firstDay + index), mean + (index % 2 == 0 ? 0.05 : -0.05), Fixtures.NOW))
                .toList();
    }

    private static Optional<String> result(Fate fate, boolean aired, LocalDate today, List<List<Score>> scores) {
        Member child = new Member("child", fate, BORN, fate == Fate.LIVING ? null : ENDED, 0, 0, 0);
        return OutcomeRule.result(
                EXPERIMENT, child, aired, scores.stream().flatMap(List::stream).toList(), today);
    }

    @Test
    void aSmallDifferenceIsNotCalledAGain() {
        assertThat(result(Fate.LIVING, true, LATE, List.of(scores("child", 0, 12, 0.62), scores("parent", 0, 12, 0.6))))
                .contains(
                        "Measured +0.020 against parent (95% interval -0.024 to +0.064; 12 videos against 12). Predicted +0.030. "
                                + "The results cannot tell the two apart, and the interval includes the prediction.");
    }

    @Test
    void theParentsEarlierDaysAreLeftOutOrElseNamed() {
        List<Score> child = scores("child", 0, 12, 0.5);
        List<Score> earlier = scores("parent", -30, 20, 0.3);

        assertThat(result(Fate.LIVING, true, LATE, List.of(child, earlier, scores("parent", 0, 12, 0.6)))
                        .orElseThrow())
                .contains("Measured -0.100", "did worse", "excludes the prediction")
                .doesNotContain("drift");
        assertThat(result(Fate.LIVING, true, LATE, List.of(child, earlier)).orElseThrow())
                .contains("Measured +0.200", "drift");
    }

    @Test
    void aRetiredVariantsLateResultsAreWaitedFor() {
        List<List<Score>> few = List.of(scores("child", 0, 2, 0.9), scores("parent", 0, 12, 0.6));

        assertThat(result(Fate.LIVING, true, LATE, few)).isEmpty();
        assertThat(result(Fate.DISPLACED, true, LATE.minusDays(1), few)).isEmpty();
        assertThat(result(Fate.DISPLACED, true, LATE, few).orElseThrow())
                .contains("too few", "untested")
                .doesNotContain("Measured");
    }

    @Test
    void noResultIsNoScore() {
        assertThat(result(Fate.NEVER_AIRED, false, ENDED, List.of()).orElseThrow())
                .startsWith("It never aired");
        assertThat(result(Fate.EXTINCT, true, LATE, List.of()).orElseThrow()).startsWith("It aired, but none");
    }

    @Test
    void theIntervalHoldsTheTruthNineteenTimesInTwenty() {
        Random random = new Random(1);
        long held = Stream.generate(() -> Difference.between(
                        Stream.generate(() -> random.nextGaussian(0.63, 0.1))
                                .limit(5)
                                .toList(),
                        Stream.generate(() -> random.nextGaussian(0.6, 0.1))
                                .limit(12)
                                .toList()))
                .limit(2000)
                .filter(difference -> difference.orElseThrow().allows(0.03))
                .count();

        assertThat(held / 2000.0).isCloseTo(0.95, within(0.02));
    }
}
