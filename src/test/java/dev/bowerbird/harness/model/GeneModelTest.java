package dev.bowerbird.harness.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneModelTest {
    private static final Map<String, String> A = Map.of("hook", "a");
    private static final Map<String, String> B = Map.of("hook", "b");
    private static final Trait HOOK = Trait.of("hook", List.of("a", "b"));
    private static final Trait LENGTH = Trait.of(
            "length", IntStream.rangeClosed(10, 50).mapToObj(String::valueOf).toList());

    private final GeneModel model = new GeneModel(List.of(HOOK, LENGTH), List.of("sky", "quiz"), Prior.TO_ACT);
    private final SplittableRandom random = new SplittableRandom(1);

    private void see(int day, Map<String, String> genes, String category, double fitness, Result.Circumstances seen) {
        model.learn(new Result(day, genes, category, fitness + 0.05 * random.nextGaussian(), null, seen));
    }

    private void see(int day, Map<String, String> genes, double fitness) {
        see(day, genes, "sky", fitness, Result.Circumstances.USUAL);
    }

    private double lead() {
        return model.posterior().merit(B) - model.posterior().merit(A);
    }

    @Test
    void withNoResultsNothingIsAFinding() {
        assertThat(model.posterior().effects())
                .hasSize(7)
                .noneMatch(Effect::finding)
                .allMatch(effect -> effect.estimate() == 0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.02, 0.05, 0.1, 0.2})
    void theNoiseIsEstimated(double noise) {
        for (int video = 0; video < 900; video++) {
            model.learn(new Result(
                    video / 5, A, "sky", 0.7 + noise * random.nextGaussian(), null, Result.Circumstances.USUAL));
        }

        assertThat(model.posterior().noise()).isCloseTo(noise, within(noise * 0.15));
    }

    @Test
    void aLuckyCategoryIsNotTakenForAGene() {
        for (int video = 0; video < 600; video++) {
            boolean second = video % 2 == 0;
            boolean quiz = random.nextDouble() < (second ? 0.8 : 0.2);
            see(video / 5, second ? B : A, quiz ? "quiz" : "sky", quiz ? 0.75 : 0.6, Result.Circumstances.USUAL);
        }

        assertThat(lead()).isCloseTo(0, within(0.015));
    }

    @Test
    void aGrowingChannelIsNotTakenForTheGeneThatCameLater() {
        for (int video = 0; video < 600; video++) {
            see(video / 5, random.nextInt(600) < video ? B : A, 0.5 + 0.002 * video / 5);
        }

        assertThat(lead()).isCloseTo(0, within(0.015));
    }

    @Test
    void anExportsOlderFiguresAreNotTakenForAGene() {
        for (int video = 0; video < 600; video++) {
            boolean second = video % 2 == 0;
            boolean exported = random.nextDouble() < (second ? 0.8 : 0.2);
            int age = exported ? random.nextInt(3, 90) : 3;
            double fitness = 0.6 + (exported ? 0.05 : 0) + 0.03 * Math.log(age / 3.0);
            see(video / 5, second ? B : A, "sky", fitness, new Result.Circumstances(exported, exported, age, false));
        }

        assertThat(lead()).isCloseTo(0, within(0.015));
    }

    @Test
    void aFewLoopingPlaysDoNotCrownAVariant() {
        for (int video = 0; video < 30; video++) {
            see(video / 5, video % 2 == 0 ? A : B, video % 2 == 0 ? 0.65 : 0.6);
        }
        model.learn(new Result(6, B, "sky", 21.5, 35L, Result.Circumstances.USUAL));

        assertThat(lead()).isNegative();
    }

    @Test
    void aResultOfFewViewsCountsForLess() {
        GeneModel other = new GeneModel(List.of(HOOK), List.of(), Prior.TO_ACT);
        for (GeneModel each : List.of(model, other)) {
            each.learn(new Result(0, A, "", 0.6, 10_000L, Result.Circumstances.USUAL));
            each.learn(new Result(0, B, "", 0.8, each == model ? 30L : 10_000L, Result.Circumstances.USUAL));
        }

        assertThat(model.posterior().merit(B))
                .isStrictlyBetween(0.0, 0.8 * other.posterior().merit(B));
    }

    @Test
    void aChangeOfTasteIsFollowedWithinAMonthOfAYearsEvidence() {
        for (int video = 0; video < 5 * 395; video++) {
            boolean favoured = (video % 2 == 0) == (video < 5 * 365);
            see(video / 5, video % 2 == 0 ? A : B, favoured ? 0.66 : 0.6);
        }

        assertThat(lead()).isGreaterThan(0.02);
    }

    @Test
    void aNumberThatWasNeverTriedLearnsFromItsNeighbours() {
        for (int video = 0; video < 400; video++) {
            int length = 10 + 2 * random.nextInt(21);
            see(video / 5, Map.of("length", String.valueOf(length)), 0.7 - 0.002 * length);
        }
        Posterior posterior = model.posterior();

        assertThat(posterior.merit(Map.of("length", "15")) - posterior.merit(Map.of("length", "45")))
                .isCloseTo(0.06, within(0.02));
    }

    @Test
    void childrenKeepToTheirBoldnessAndTheChoicesAndRepeatNoLivingVariant() {
        Map<String, String> genes = Map.of("hook", "a", "length", "33");
        Map<String, String> sibling = Map.of("hook", "a", "length", "20");
        Breeder breeder =
                new Breeder(model.posterior(), Map.of("hook", List.of("a", "b"), "length", List.of("20", "25")));

        List<Breeder.Child> children = breeder.suggest(
                List.of(new Breeder.Parent("one", genes, 1), new Breeder.Parent("two", sibling, 1)), Set.of(), random);

        assertThat(children).isNotEmpty().allSatisfy(child -> {
            assertThat(child.changes()).hasSize(1);
            assertThat(child.changes().values()).isSubsetOf("b", "20", "25");
            assertThat(child.genes()).isNotIn(genes, sibling);
        });
    }

    @Test
    void whenTheLikelyChildrenHaveBeenTriedAnUnlikelyOneIsSuggested() {
        for (int video = 0; video < 300; video++) {
            int length = 10 * (1 + video % 3);
            see(video / 5, Map.of("length", String.valueOf(length)), 0.7 - 0.002 * length);
        }
        Breeder breeder = new Breeder(model.posterior(), Map.of("length", List.of("10", "20", "30")));

        List<Breeder.Child> children = breeder.suggest(
                List.of(new Breeder.Parent("one", Map.of("length", "10"), 1)), Set.of(Map.of("length", "20")), random);

        assertThat(children).map(Breeder.Child::genes).containsExactly(Map.of("length", "30"));
    }

    @Test
    void fewerResultsAreNeededAsTheyComeIn() {
        List<Integer> needed = new ArrayList<>();
        for (int video = 0; video <= 400; video++) {
            if (video % 200 == 0) {
                needed.add(ResultsNeeded.of(model.posterior(), model.posterior().effects()));
            }
            see(
                    video / 5,
                    Map.of(
                            "hook",
                            random.nextBoolean() ? "a" : "b",
                            "length",
                            String.valueOf(10 * random.nextInt(1, 6))),
                    0.6);
        }

        assertThat(needed.getFirst()).isGreaterThan(100);
        assertThat(needed).isSortedAccordingTo(Comparator.reverseOrder()).endsWith(0);
    }
}
