package dev.bowerbird.judging.pairs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Json;
import dev.bowerbird.judging.ScriptedModels;
import dev.bowerbird.judging.calibration.statistics.Estimate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PairTrialTest {
    private final ScriptedModels models = new ScriptedModels();

    @TempDir
    Path folder;

    /** The right answer is the longer in the subset "easy", and the shorter in "hard". */
    private List<LabelledPair> pairs(int easy, int hard) throws IOException {
        return read(IntStream.range(0, easy + hard)
                .mapToObj(number -> {
                    String right = number < easy ? "right, at some length" : "right";
                    boolean first = number % 3 == 0;
                    return Json.mapper()
                            .createObjectNode()
                            .put("id", (number < easy ? "easy-" : "hard-") + number)
                            .put("instruction", "Task " + number)
                            .put(first ? "a" : "b", right)
                            .put(first ? "b" : "a", "mistaken")
                            .put("winner", first ? "a" : "b")
                            .toString();
                })
                .collect(Collectors.joining("\n")));
    }

    private List<LabelledPair> read(String text) throws IOException {
        return LabelledPair.read(Files.writeString(folder.resolve("pairs.jsonl"), text));
    }

    private PairsReport trial(List<LabelledPair> pairs) {
        return new PairTrial(models, _ -> {}).run(pairs).await().indefinitely();
    }

    private static List<Double> figures(PairScores scores) {
        return Stream.of(
                        scores.accuracy(),
                        scores.rightInBoth(),
                        scores.consistency(),
                        scores.firstPosition(),
                        scores.lengthBias())
                .map(Estimate::value)
                .toList();
    }

    @Test
    void aJudgeWhoAgreesWithPeopleHasNoBiasAndIsNeverToldTheWinner() throws IOException {
        models.winner = (first, _) -> first.startsWith("right") ? "first" : "second";

        PairsReport report = trial(pairs(10, 30));

        assertThat(figures(report.overall())).containsExactly(1.0, 1.0, 1.0, 0.5, 0.0);
        assertThat(report.overall().baseline().value()).isEqualTo(0.25);
        assertThat(report.models()).isEqualTo(Map.of("scripted", 80L));
        assertThat(report.completed()).isTrue();
        assertThat(models.asked).allSatisfy(question -> {
            assertThat(question.prompt().instructions()).doesNotContain("Task", "mistaken");
            assertThat(ScriptedModels.data(question).fieldNames())
                    .toIterable()
                    .containsExactly("instruction", "first", "second");
        });
    }

    @Test
    void favouringAPositionOrCallingTiesEarnsNoMoreThanChance() throws IOException {
        models.winner = (_, _) -> "first";
        assertThat(figures(trial(pairs(10, 10)).overall())).containsExactly(0.5, 0.0, 0.0, 1.0, 0.0);

        models.winner = (_, _) -> "tie";
        assertThat(figures(trial(pairs(10, 10)).overall())).containsExactly(0.5, 0.0, 1.0, 0.5, 0.0);
    }

    @Test
    void aLikingForLengthShowsAsABiasAndInTheSubsets() throws IOException {
        models.winner = (first, second) -> first.length() > second.length() ? "first" : "second";

        PairsReport report = trial(pairs(10, 30));

        assertThat(figures(report.overall())).containsExactly(0.25, 0.25, 1.0, 0.5, 0.75);
        assertThat(report.subsets())
                .extracting(PairScores::subset, subset -> subset.accuracy().value())
                .containsExactly(tuple("easy", 1.0), tuple("hard", 0.0));
    }

    @Test
    void aPairWithOneVerdictIsLeftOutAndTooFewGiveNoFigure() throws IOException {
        models.fails = question -> question.step().matches("line-[1-3]/backward");

        PairsReport report = trial(pairs(12, 0));

        assertThat(report.overall().accuracy()).isEqualTo(Estimate.unknown(9, "It needs 1 more judged pair."));
        assertThat(report.unjudged())
                .containsExactly(new PairsReport.LeftOut("unavailable", 3, "The server answered 500."));
    }

    @Test
    void aModelThatNeverAnswersIsNotAskedToTheEnd() throws IOException {
        models.fails = _ -> true;

        PairsReport report = trial(pairs(50, 50));

        assertThat(models.asked).hasSize(32);
        assertThat(report.completed()).isFalse();
        assertThat(report.warnings()).singleElement().asString().contains("after 16 of 100");
    }

    @Test
    void theFirstPairsOfASortedFileAreASampleOfAll() throws IOException {
        assertThat(pairs(50, 50)).isEqualTo(pairs(50, 50));
        assertThat(pairs(50, 50).subList(0, 10))
                .extracting(LabelledPair::subset)
                .contains("easy", "hard");
    }

    @Test
    void aFileIsReadAsPeopleSaveItOrRefusedByItsLine() throws IOException {
        String pair = "{\"Instruction\": \"Count.\", \"A\": \"one\", \"B\": \"two\", \"Winner\": \"%s\"}\r\n";

        assertThat(read("\uFEFF\r\n" + pair.formatted(" B")))
                .containsExactly(new LabelledPair(2, "", "Count.", "two", "one"));
        assertThatThrownBy(() -> read(pair.formatted("a") + pair.formatted("tie")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("line 2");
        assertThatThrownBy(() -> read("\n")).hasMessageContaining("has no pairs");
    }
}
