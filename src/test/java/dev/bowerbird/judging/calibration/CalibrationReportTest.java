package dev.bowerbird.judging.calibration;

import static dev.bowerbird.judging.calibration.Reviewed.card;
import static dev.bowerbird.judging.calibration.Reviewed.faithful;
import static dev.bowerbird.judging.calibration.Reviewed.gold;
import static dev.bowerbird.judging.calibration.Reviewed.grade;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Json;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.scores.Bout;
import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.item.scores.Opinion;
import dev.bowerbird.item.scores.Picks;
import dev.bowerbird.item.scores.Picks.Position;
import dev.bowerbird.item.scores.Scorecard;
import dev.bowerbird.judging.Tuning;
import dev.bowerbird.judging.calibration.statistics.Estimate;
import dev.bowerbird.production.formats.Formats;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CalibrationReportTest {
    private static final Scorer RUBRIC = new Scorer.Judge("rubric");
    private static final List<GoldItem> AGREED = gold(20, number -> card(Map.of("rubric", faithful(number))));

    private static CalibrationReport report(List<GoldItem> gold, List<Outcome> outcomes) {
        return CalibrationReport.of(
                "main", Formats.USUAL, gold, List.of(), outcomes, BoutReport.of(List.of()), Fixtures.NOW);
    }

    private static Trust trust(List<GoldItem> gold, List<Revision> revisions, Duration later) {
        return new Calibration(gold, revisions, Fixtures.NOW.plus(later)).trust(Category.SKY_BRIEF);
    }

    private static List<String> doubts(IntToDoubleFunction score) {
        return trust(gold(30, number -> card(Map.of("rubric", score.applyAsDouble(number)))), List.of(), Duration.ZERO)
                .doubts();
    }

    private static List<Revision> vetoed(int count, boolean approvedByRule) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(
                        index -> Reviewed.inReview(new Slot("main", Reviewed.DAY, index), card(Map.of("rubric", 0.9))))
                .map(item -> approvedByRule ? Reviewed.decided(item, Decision.Kind.APPROVE, Item.STUDIO) : item)
                .flatMap(item -> Revision.of(Reviewed.decided(item, Decision.Kind.VETO, Decision.OWNER)).stream())
                .toList();
    }

    @Test
    void withTooFewRatingsItSaysHowManyMoreAndGivesNoFigure() {
        CalibrationReport report = report(AGREED.subList(0, 7), List.of());

        assertThat(report.headline()).endsWith("rate 3 more.");
        assertThat(report.overall().rows())
                .flatMap(JudgeReport::kappa, JudgeReport::pearson, JudgeReport::lengthBias)
                .containsOnly(Estimate.unknown(7, "It needs 3 more rated videos."));
        assertThat(report.categories().getFirst().needs()).isEqualTo(13);
        assertThat(report.categories().getFirst().table().judges())
                .extracting(JudgeReport::weight)
                .containsExactly(1.0);
    }

    @Test
    void judgesWhoTrackTheOwnerGainWeightWithinBoundsAndOnlyInThatCategory() {
        IntFunction<Scorecard> panel = number -> card(Map.of(
                "faithful",
                faithful(number),
                "contrary",
                1 - faithful(number),
                "idle",
                0.9,
                "unrelated",
                number / 5 % 2 * 0.5));

        Calibration many = new Calibration(gold(100, panel), List.of(), Fixtures.NOW);

        assertThat(many.tuning(Category.SKY_BRIEF).weights())
                .isEqualTo(Map.of("faithful", 2.0, "contrary", 0.5, "idle", 1.0, "unrelated", 1.0));
        assertThat(many.tuning(Category.EXPLAINER)).isEqualTo(Tuning.NONE);
        assertThat(Comparison.of(new Scorer.Judge("faithful"), gold(10, panel)).weight())
                .isBetween(1.5, 1.6);
    }

    @Test
    void aJudgeIsHeldToTheGradesOfItsOwnDimensionsAndOnlyWhereItScored() {
        List<GoldItem> gold = IntStream.range(0, 15)
                .mapToObj(number -> {
                    Opinion hook = number < 12
                            ? Reviewed.opinion("readers", faithful(number), Dimension.HOOK)
                            : Reviewed.opinion("readers", 0);
                    Rating rating =
                            new Rating(6 - grade(number), List.of(new Rating.Grade(Dimension.HOOK, grade(number))));
                    return gold(number, new Scorecard(List.of(), 0.8, 1, 1, 1, List.of(hook)), rating, 100);
                })
                .toList();

        JudgeTable table = report(gold, List.of()).overall();

        assertThat(table.judges())
                .singleElement()
                .matches(judge -> judge.rated() == 12 && judge.kappa().value() > 0.99);
        assertThat(table.unknowns())
                .contains(
                        "Unknown for panel: r, length bias. It gave them all the same score.",
                        "Unknown for readers: length bias. The scripts are all of one length.");
    }

    @Test
    void aLikingForLengthIsABiasOnlyWhereTheOwnerDoesNotShareIt() {
        RandomGenerator random = new SplittableRandom(3);
        List<GoldItem> gold = IntStream.range(0, 60)
                .mapToObj(number -> {
                    int length = 100 * grade(number) + random.nextInt(200);
                    Scorecard card = card(Map.of(
                            "rubric", faithful(number) + random.nextGaussian(0, 0.05),
                            "wordy", length / 800.0 + random.nextGaussian(0, 0.03)));
                    return gold(number, card, new Rating(grade(number), List.of()), length);
                })
                .toList();

        assertThat(Comparison.of(new Scorer.Judge("wordy"), gold).lengthBias().low())
                .isGreaterThan(0.7);
        assertThat(Comparison.of(RUBRIC, gold).lengthBias()).matches(bias -> bias.low() < 0 && bias.high() > 0);
    }

    @Test
    void driftIsFoundWhereItWasPlantedAndSeldomElsewhere() {
        assertThat(warningsIn200((score, _) -> score)).isLessThan(8);
        assertThat(warningsIn200((score, _) -> score + 0.25)).isGreaterThan(190);
        assertThat(warningsIn200((_, random) -> random.nextDouble())).isGreaterThan(180);
        assertThat(warningsIn200((_, _) -> 0.5)).isGreaterThan(190);
    }

    /** Of 60 rated videos, the latest 20 are scored with the change. */
    private static long warningsIn200(BiFunction<Double, RandomGenerator, Double> change) {
        RandomGenerator random = new SplittableRandom(5);
        Supplier<Comparison> trial = () -> new Comparison(IntStream.range(0, 60)
                .mapToObj(number -> {
                    double rating = random.nextInt(5) / 4.0;
                    double score = rating + random.nextGaussian(0, 0.15);
                    return new Comparison.Point(number < 20 ? change.apply(score, random) : score, rating, 100);
                })
                .toList());
        return Stream.generate(trial)
                .limit(200)
                .map(Drift::of)
                .filter(Drift::drifting)
                .count();
    }

    @Test
    void aDriftingJudgeIsWarnedOfOnce() {
        List<GoldItem> gold = gold(
                30,
                number -> card(
                        Map.of("rubric", 0.7 * faithful(number) + (number < 10 ? 0.3 : 0), "pace", faithful(number))));

        assertThat(report(gold, List.of()).warnings())
                .filteredOn(warning -> !warning.contains("\"panel\""))
                .singleElement()
                .asString()
                .contains("\"rubric\" in the category sky-brief", "30 points kinder");
    }

    @Test
    void fitnessIsForetoldWithoutAnyRating() {
        List<Outcome> outcomes = IntStream.range(0, 12)
                .mapToObj(number -> new Outcome(
                        Category.EXPLAINER, card(Map.of("readers", faithful(number))), 1 - 0.1 * grade(number)))
                .toList();

        CalibrationReport report = report(List.of(), outcomes);

        assertThat(report.overall().judges())
                .singleElement()
                .matches(judge -> judge.fitness().surelyBelow(-0.9));
        assertThat(report.categories().getFirst().table().panel().fitness()).isEqualTo(Estimate.tooFew(0, "result"));
    }

    @Test
    void positionBiasComesFromTheBoutsThatKeptBothVerdicts() {
        List<Bout> bouts = new ArrayList<>();
        bouts.addAll(Collections.nCopies(10, new Bout(1, 2, null, "", new Picks(Position.FIRST, Position.FIRST))));
        bouts.addAll(Collections.nCopies(10, new Bout(1, 2, 2, "", new Picks(Position.SECOND, Position.FIRST))));
        bouts.add(Json.read(
                "{\"first\": 1, \"second\": 2, \"winner\": 1, \"note\": \"Stored without its picks.\"}", Bout.class));
        List<Attempt.Entry> drafts = IntStream.of(1, 2)
                .mapToObj(number -> new Attempt.Entry(
                        number, AGREED.get(number).draft(), "model", List.of(), null, List.of(), null))
                .toList();

        BoutReport report = BoutReport.of(List.of(new Attempt(1, drafts, bouts, List.of())));

        assertThat(List.of(report.consistency(), report.firstPosition(), report.longerWins()))
                .extracting(Estimate::value)
                .containsExactly(0.5, 0.75, 10 / 11.0);
        assertThat(report.warning()).get().asString().contains("that it sees first");
    }

    @Test
    void calibrationHoldsOnlyWhileThePanelTracksTheOwner() {
        assertThat(doubts(Reviewed::faithful)).isEmpty();
        assertThat(doubts(_ -> 0.9)).hasSize(2).allMatch(doubt -> doubt.contains("is unknown"));
        assertThat(doubts(number -> 1 - faithful(number)))
                .first()
                .asString()
                .contains("r against your ratings is -1.00");
        assertThat(doubts(number -> 0.8 + 0.2 * faithful(number)))
                .singleElement()
                .asString()
                .contains("κ", "must reach 0.4");
        assertThat(doubts(number -> 0.7 * faithful(number) + (number < 10 ? 0.3 : 0)))
                .singleElement()
                .asString()
                .contains("drifted");
        assertThat(trust(AGREED.subList(0, 19), List.of(), Duration.ZERO).doubts())
                .singleElement()
                .asString()
                .endsWith("Rate 1 more.");
    }

    @Test
    void calibrationLapsesWithAgeAndWhenTheOwnerKeepsSayingNo() {
        assertThat(trust(AGREED, vetoed(1, true), Duration.ofDays(1)).holds()).isTrue();
        assertThat(trust(AGREED, vetoed(2, false), Duration.ofDays(1)).holds()).isTrue();
        assertThat(trust(AGREED, vetoed(2, true), Duration.ofDays(1)).doubts())
                .singleElement()
                .asString()
                .contains("overruled 2");
        assertThat(trust(AGREED, vetoed(2, true), Duration.ofDays(15)).holds()).isTrue();
        assertThat(trust(AGREED, vetoed(5, false), Duration.ofDays(1)).doubts())
                .singleElement()
                .asString()
                .contains("turned down far more");
        assertThat(trust(AGREED, List.of(), Duration.ofDays(61)).doubts())
                .singleElement()
                .asString()
                .contains("last 60 days");
    }

    @Test
    void aNewJudgeIsNotTrustedOnTheRecordOfTheOthers() {
        Trust trust = trust(AGREED, List.of(), Duration.ZERO);

        assertThat(trust.doubtsAbout(card(Map.of("rubric", 0.9)))).isEmpty();
        assertThat(trust.doubtsAbout(card(Map.of("rubric", 0.9, "claims", 1.0))))
                .singleElement()
                .asString()
                .contains("\"claims\"");
    }
}
