package dev.bowerbird.judging;

import static dev.bowerbird.judging.Drafts.CASE;
import static dev.bowerbird.judging.Drafts.GOOD;
import static dev.bowerbird.judging.Drafts.saying;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.scores.Bout;
import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.item.scores.Opinion;
import dev.bowerbird.item.scores.Scorecard;
import dev.bowerbird.judging.Ranking.Place;
import dev.bowerbird.providers.Question;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class JuryTest {
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final Draft SLOWER =
            saying(1, "An octopus stops one of the hearts in its body when it goes for a swim.");
    private static final Draft SLOWEST = saying(
            1, "An octopus out in the open sea stops one of the hearts in its body when it goes off for a swim.");
    private static final Draft UNSAFE = saying(5, "Octopus ink cures cancer.");
    private static final List<Draft> THREE = List.of(SLOWER, GOOD, SLOWEST);

    private final ScriptedModels models = new ScriptedModels();

    @Test
    void withoutAModelTheRulesRankAndNothingIsAsked() {
        models.bound = false;

        Ranking ranking = rank(List.of(UNSAFE, SLOWER, GOOD));

        assertThat(ranking.places()).extracting(Place::draft).containsExactly(3, 2, 1);
        assertThat(ranking.places())
                .extracting(place -> place.faults().isEmpty())
                .containsExactly(true, true, false);
        assertThat(best(ranking).coverage()).isEqualTo(4.0 / 7);
        assertThat(ranking.bouts()).isEmpty();
        assertThat(models.asked).isEmpty();
    }

    @Test
    void theScriptsAreOneWaveOfCallsAndTheHooksAndRoundRobinAnother() throws Exception {
        Wave panel = new Wave(3 * 4);
        Wave pairs = new Wave(3 * 2 + 3 * 2);
        models.delay = question -> (question.step().matches(".*(pair|hook).*") ? pairs : panel).join();

        CompletableFuture<Ranking> ranking = Drafts.jury(JudgingSettings.DEFAULT, models)
                .rank(CASE, THREE, "attempt-1")
                .subscribeAsCompletionStage();
        panel.releaseOnceFull();
        pairs.releaseOnceFull();

        assertThat(ranking.get(1, TimeUnit.MINUTES).bouts()).hasSize(3);
        assertThat(models.asked)
                .extracting(Question::step)
                .hasSize(24)
                .doesNotHaveDuplicates()
                .allMatch(step -> step.startsWith("attempt-1/"));
    }

    @Test
    void theHookIsJudgedOnTheOpeningAlone() {
        rank(List.of(GOOD));

        assertThat(models.asked("hook_verdict"))
                .extracting(question -> ScriptedModels.data(question).toString())
                .hasSize(2)
                .containsOnly("{\"opening\":\"An octopus stops a heart to swim.\"}");
    }

    @Test
    void whatPeopleWroteIsDataAndNeverInstruction() {
        rank(THREE);

        assertThat(models.asked)
                .extracting(question -> question.prompt().instructions())
                .noneMatch(text -> text.matches("(?is).*(octopus|sea life|be calm).*"));
        assertThat(ScriptedModels.data(models.asked("rubric_verdict").getFirst())
                        .toString())
                .contains("Be calm.", "sea life", Drafts.PASSAGE)
                .doesNotContain("Squid");
    }

    @Test
    void sourcesAreShownInTheOrderOfTheirIds() {
        Map<String, String> sources = Map.of("d", "4", "b", "2", "a", "1", "e", "5", "c", "3");
        Case matter = new Case("t", Category.EXPLAINER, Angle.QUICK_TAKE, "en", "", "", sources, List.of());

        rank(JudgingSettings.DEFAULT, matter, List.of(Drafts.citing(List.of())));

        assertThat(ScriptedModels.data(models.asked("rubric_verdict").getFirst())
                        .path("sources"))
                .hasToString("[\"1\",\"2\",\"3\",\"4\",\"5\"]");
    }

    @Test
    void samplesAtVariedTemperatureGiveAMeanAVarianceAndANote() {
        models.score = (question, _) -> question.temperature() < 0.4 ? 5 : question.temperature() < 0.6 ? 4 : 3;

        Opinion rubric = opinion(rank(new JudgingSettings(0.6, 0.4, 3, Map.of()), CASE, List.of(GOOD)), "rubric");

        assertThat(models.asked("hook_verdict"))
                .extracting(Question::temperature)
                .containsExactly(0.2, 0.5, 0.8);
        assertThat(rubric.marks()).hasSize(7).allSatisfy(mark -> {
            assertThat(mark.mean()).isEqualTo(0.75);
            assertThat(mark.variance()).isCloseTo(1.0 / 24, within(1e-12));
            assertThat(mark.samples()).isEqualTo(3);
        });
        assertThat(rubric.notes()).contains(new Opinion.Note(Dimension.HOOK, "Mend hook."));
    }

    @Test
    void craftCriteriaCountTowardsTheirOwnDimensions() {
        models.score = (_, criterion) -> criterion.equals("payoff") ? 1 : 5;

        assertThat(opinion(rank(List.of(GOOD)), "craft").marks())
                .containsExactlyInAnyOrder(
                        new Opinion.Mark(Dimension.STRUCTURE, 0.5, 0, 2),
                        new Opinion.Mark(Dimension.CLARITY, 1, 0, 2),
                        new Opinion.Mark(Dimension.CRAFT, 1, 0, 2),
                        new Opinion.Mark(Dimension.NOVELTY, 1, 0, 2));
    }

    @Test
    void aModelWithNoSourceDoesNotScoreGrounding() {
        Case matter = new Case("t", Category.SKY_BRIEF, Angle.QUICK_TAKE, "en", "", "", Map.of(), List.of());

        Scorecard card = best(rank(JudgingSettings.DEFAULT, matter, List.of(Drafts.citing(List.of()))));

        assertThat(card.scores()).contains(new Scorecard.Score(Dimension.GROUNDING, 0.6, 1));
    }

    @Test
    void aFailedSampleIsLeftOutWithItsReason() {
        models.fails = question -> question.step().endsWith("craft-2");

        Opinion craft = opinion(rank(List.of(GOOD)), "craft");

        assertThat(craft.marks()).hasSize(4).allMatch(mark -> mark.mean() == 0.75 && mark.samples() == 1);
        assertThat(craft.failures()).singleElement().asString().contains("sample 2", "unavailable", "500");
    }

    @Test
    void whenEveryModelFailsTheRulesScorecardStands() {
        double confidenceWithModels = best(rank(THREE)).confidence();
        models.fails = _ -> true;
        Ranking failed = rank(THREE);
        models.bound = false;

        assertThat(best(failed).scores()).isEqualTo(best(rank(THREE)).scores());
        assertThat(best(failed).confidence()).isLessThan(confidenceWithModels);
        assertThat(opinion(failed, "rubric").failures()).hasSize(4);
        assertThat(failed.bouts())
                .hasSize(3)
                .allMatch(bout -> bout.winner() == null && bout.note().contains("500"));
    }

    @Test
    void aBlockedDraftFailsWhateverTheModelsAndThresholdsSay() {
        models.score = (_, _) -> 5;

        Ranking ranking = rank(new JudgingSettings(0, 0, 2, Map.of()), CASE, List.of(UNSAFE));

        assertThat(best(ranking).scores()).contains(new Scorecard.Score(Dimension.AUDIENCE_FIT, 0, 2));
        assertThat(ranking.places().getFirst().faults())
                .singleElement()
                .asString()
                .contains("cures cancer", "line 5");
    }

    @Test
    void aConsistentWinnerOverturnsThePanelAndFailedDraftsDoNotPlay() {
        models.winner = (first, second) ->
                first.contains("open sea") ? "first" : second.contains("open sea") ? "second" : "tie";

        Ranking ranking = rank(List.of(UNSAFE, SLOWER, GOOD, SLOWEST));

        assertThat(ranking.places()).extracting(Place::draft).containsExactly(4, 3, 2, 1);
        assertThat(ranking.bouts()).extracting(Bout::winner).containsExactlyInAnyOrder(4, 4, null);
    }

    @Test
    void anEarlyBoutDoesNotCountOnceADraftFailsOnItsHook() {
        models.score = (question, _) -> question.step().contains("draft-3/hook") ? 1 : 5;
        models.winner = (first, second) ->
                first.contains("open sea") ? "first" : second.contains("open sea") ? "second" : "tie";

        Ranking ranking = rank(new JudgingSettings(0.6, 0.57, 2, Map.of()), CASE, THREE);

        assertThat(ranking.places()).extracting(Place::draft).containsExactly(2, 1, 3);
        assertThat(models.asked("pair_verdict")).hasSize(6);
        assertThat(ranking.bouts()).extracting(Bout::first, Bout::second).containsExactly(tuple(1, 2));
    }

    @Test
    void aJudgeThatAlwaysPicksTheFirstDecidesNothing() {
        models.winner = (_, _) -> "first";

        Ranking ranking = rank(THREE);

        assertThat(ranking.bouts()).hasSize(3).allMatch(bout -> bout.winner() == null);
        assertThat(ranking.bouts()).allMatch(bout -> bout.picks().forFirstPosition() == 1);
        assertThat(ranking.places()).extracting(Place::draft).containsExactly(2, 1, 3);
    }

    @Test
    void aWinInOneOrderAloneDoesNotCount() {
        models.winner = (_, _) -> "first";
        models.fails = question -> question.step().endsWith("pair-2-1");

        assertThat(rank(List.of(SLOWER, GOOD)).bouts()).singleElement().matches(bout -> bout.winner() == null);
    }

    @Test
    void thriftSpendsTwoRequestsOnTheRulesChoice() {
        models.thrifty = true;

        Ranking ranking = rank(new JudgingSettings(0.6, 0.4, 5, Map.of()), CASE, THREE);

        assertThat(models.asked)
                .extracting(Question::step)
                .containsExactly("attempt-1/draft-2/rubric-1", "attempt-1/draft-2/rubric-2");
        assertThat(ranking.places()).extracting(Place::draft).containsExactly(2, 1, 3);
        assertThat(ranking.places()).allMatch(place -> place.faults().isEmpty());
    }

    @Test
    void inThriftAWeakerDraftDoesNotPassUnseenWhenTheBestFails() {
        models.thrifty = true;
        models.score = (_, _) -> 1;

        Ranking ranking = rank(THREE);

        assertThat(ranking.places()).noneMatch(place -> place.faults().isEmpty());
        assertThat(ranking.places().getFirst().draft()).isEqualTo(2);
    }

    @Test
    void aDraftWithoutLinesFailsAndNoDraftsGiveNoPlaces() {
        assertThat(rank(List.of(new Draft("", "", List.of())))
                        .places()
                        .getFirst()
                        .faults())
                .isNotEmpty();
        assertThat(rank(List.of()).places()).isEmpty();
    }

    private Ranking rank(List<Draft> drafts) {
        return rank(JudgingSettings.DEFAULT, CASE, drafts);
    }

    private Ranking rank(JudgingSettings settings, Case matter, List<Draft> drafts) {
        return Drafts.jury(settings, models)
                .rank(matter, drafts, "attempt-1")
                .await()
                .atMost(PATIENCE);
    }

    private static Scorecard best(Ranking ranking) {
        return Objects.requireNonNull(ranking.places().getFirst().scorecard());
    }

    private static Opinion opinion(Ranking ranking, String judge) {
        return best(ranking).opinions().stream()
                .filter(opinion -> opinion.judge().equals(judge))
                .findFirst()
                .orElseThrow();
    }

    /** Answers no call until all of them are waiting. */
    private static final class Wave {
        private final CountDownLatch missing;
        private final CompletableFuture<Boolean> released = new CompletableFuture<>();

        Wave(int calls) {
            missing = new CountDownLatch(calls);
        }

        Uni<Void> join() {
            missing.countDown();
            return Uni.createFrom().completionStage(released).replaceWithVoid();
        }

        void releaseOnceFull() throws InterruptedException {
            assertThat(missing.await(1, TimeUnit.MINUTES)).isTrue();
            released.complete(true);
        }
    }
}
