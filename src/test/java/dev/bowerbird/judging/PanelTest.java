package dev.bowerbird.judging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.item.scores.Opinion;
import dev.bowerbird.item.scores.Scorecard;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PanelTest {
    private static final QualityGate GATE = new QualityGate(0.6, 0.4, 0);

    @Test
    void aDimensionIsAveragedOverThoseWhoScoredIt() {
        Scorecard card = card(
                giving(0.8, Dimension.values()), giving(0.4, Dimension.HOOK), giving(0.6, Dimension.CRAFT), giving(0));

        assertThat(card.scores().getFirst().value()).isCloseTo(0.6, within(1e-12));
        assertThat(card.scores()).extracting(Scorecard.Score::scorers).containsExactly(2, 1, 1, 1, 2, 1, 1);
        assertThat(card.mean()).isCloseTo((0.6 + 0.7 + 5 * 0.8) / 7, within(1e-12));
        assertThat(card.agreement()).isCloseTo(1 - 2 * (0.2 + 0.1) / 2, within(1e-12));
        assertThat(card.coverage()).isCloseTo(4.5 / 7, within(1e-12));
        assertThat(card.confidence()).isCloseTo(0.7 * 4.5 / 7, within(1e-12));
    }

    @Test
    void judgesAtOppositeEndsHaveNoAgreement() {
        assertThat(card(giving(0, Dimension.values()), giving(1, Dimension.values()))
                        .agreement())
                .isZero();
    }

    @Test
    void aDimensionThatNobodyScoredIsNamed() {
        Opinion partial =
                giving(1, Dimension.HOOK, Dimension.CLARITY, Dimension.STRUCTURE, Dimension.CRAFT, Dimension.GROUNDING);

        assertThat(Panel.score(List.of(partial), false, Tuning.NONE))
                .isInstanceOfSatisfying(
                        Panel.Incomplete.class,
                        result -> assertThat(result.sentence()).contains("novelty, audience-fit"));
    }

    @Test
    void scoresOnTheThresholdPass() {
        assertThat(GATE.faults(card(giving(0.6, Dimension.values())), List.of()))
                .isEmpty();
        assertThat(GATE.faults(card(giving(0.8, Dimension.values()), giving(0, Dimension.HOOK)), List.of()))
                .isEmpty();
    }

    @Test
    void theGateNamesTheFailingDimensions() {
        assertThat(GATE.faults(card(giving(0.798, Dimension.values()), giving(0, Dimension.HOOK)), List.of()))
                .containsExactly("hook is 0.39, under the floor of 0.4.");
        assertThat(GATE.faults(card(giving(0.6, Dimension.values()), giving(0.3, Dimension.CRAFT)), List.of()))
                .containsExactly("The mean is 0.57, under 0.6, held down by craft.");
    }

    @Test
    void aJudgeOfMoreWeightMovesTheScoreButNotTheAgreement() {
        Opinion trusted = new Opinion("trusted", giving(0.9, Dimension.HOOK).marks(), List.of(), List.of());
        Opinion other = giving(0.3, Dimension.values());

        Panel.Result result = Panel.score(List.of(trusted, other), false, new Tuning(Map.of("trusted", 2.0), 0));

        Scorecard weighted = ((Panel.Scored) result).scorecard();
        assertThat(weighted.scores().getFirst().value()).isCloseTo(0.7, within(1e-12));
        assertThat(weighted.scores().getLast().value()).isCloseTo(0.3, within(1e-12));
        assertThat(weighted.agreement()).isEqualTo(card(trusted, other).agreement());
    }

    @Test
    void aCorrectionMovesTheMeanThatPassesButNotTheFloor() {
        assertThat(new QualityGate(0.6, 0.4, 0.05).faults(card(giving(0.62, Dimension.values())), List.of()))
                .singleElement()
                .asString()
                .startsWith("The mean is 0.62, under 0.65 (your 0.6, corrected by your decisions)");
        QualityGate eased = new QualityGate(0.6, 0.4, -0.05);
        assertThat(eased.faults(card(giving(0.56, Dimension.values())), List.of()))
                .isEmpty();
        assertThat(eased.faults(card(giving(0.76, Dimension.values()), giving(0, Dimension.HOOK)), List.of()))
                .containsExactly("hook is 0.38, under the floor of 0.4.");
    }

    private static Scorecard card(Opinion... opinions) {
        return ((Panel.Scored) Panel.score(List.of(opinions), false, Tuning.NONE)).scorecard();
    }

    private static Opinion giving(double score, Dimension... dimensions) {
        List<Opinion.Mark> marks = Stream.of(dimensions)
                .map(dimension -> new Opinion.Mark(dimension, score, 0, 1))
                .toList();
        return new Opinion("judge", marks, List.of(), List.of());
    }
}
