package dev.bowerbird.production.readers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.providers.local.Phrasings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FittingTest {
    private static final String HEADER = "test_id,created_at,headline,image_id,impressions,clicks\n";
    private static final Phrasings BY_ANIMAL =
            text -> new float[] {text.contains("otter") ? 1 : 0, text.contains("gala") ? 1 : 0};

    @TempDir
    Path folder;

    /** Otters double the clicks. Galas run in the tests that drew most, but there they do nothing. */
    private static String planted() {
        StringBuilder rows = new StringBuilder();
        for (int test = 0; test < 60; test++) {
            String story = test % 2 == 0 ? "gala" : "fair";
            int clicks = test % 2 == 0 ? 200 : 40;
            rows.append(row("t" + test, "2014-06-01", "An otter at %s %d".formatted(story, test), "a", 2 * clicks));
            rows.append(row("t" + test, "2014-06-01", "A heron at %s %d".formatted(story, test), "a", clicks));
        }
        return rows.toString();
    }

    private static String row(String test, String day, String headline, String image, int clicks) {
        return "%s,%sT10:00:00Z,%s,%s,4000,%d\n".formatted(test, day, headline, image, clicks);
    }

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("tests.csv"), text);
    }

    private byte[] fitted(String text) throws IOException {
        new Fitting(file(text)).fit(BY_ANIMAL, folder.resolve("weights.bin"));
        return Files.readAllBytes(folder.resolve("weights.bin"));
    }

    @Test
    void itLearnsTheWordingAndNotTheStory() throws IOException {
        Path output = folder.resolve("weights.bin");
        Fitting.Report report = new Fitting(file(HEADER + planted())).fit(BY_ANIMAL, output);
        Weights weights = Weights.read(new ByteArrayInputStream(Files.readAllBytes(output)));
        ToDoubleFunction<String> score = text -> weights.byPhrasing().of(Features.of(BY_ANIMAL.of(text)));

        assertThat(report.heldOutTrials()).isBetween(5, 20);
        assertThat(List.of(report.withEmbedding(), report.wordsOnly()))
                .containsOnly(new Accuracy(report.heldOutTrials(), 1, 0));
        assertThat(score.applyAsDouble("otter")).isCloseTo(1, within(0.01));
        assertThat(score.applyAsDouble("gala")).isCloseTo(score.applyAsDouble("fair"), within(0.01));
    }

    @Test
    void theHeldOutFigureIsOfWeightsThatNeverSawThoseTests() throws IOException {
        StringBuilder rows = new StringBuilder(HEADER);
        for (int test = 0; test < 60; test++) {
            boolean heldOut = new Trial("t" + test, true, List.of()).heldOut();
            rows.append(row("t" + test, "2014-06-01", "otter " + test, "a", heldOut ? 10 : 50));
            rows.append(row("t" + test, "2014-06-01", "heron " + test, "a", heldOut ? 900 : 45));
        }
        Fitting.Report report = new Fitting(file(rows.toString())).fit(BY_ANIMAL, folder.resolve("weights.bin"));

        assertThat(report.withEmbedding().right()).isZero();
    }

    @Test
    void theSameTestsGiveTheSameWeightsHoweverTheyWereSaved() throws IOException {
        String reversed = String.join("\r\n\r\n", planted().lines().toList().reversed());
        String saved = ("\uFEFFOur tests\r\n" + HEADER.toUpperCase(Locale.ROOT) + reversed).replace(',', ';');

        assertThat(fitted(saved)).isEqualTo(fitted(HEADER + planted()));
    }

    @Test
    void armsAreComparedWithinOneTestAndImageAndAHeadlineLinksItsTests() throws IOException {
        List<Trial> trials = Trials.read(file(HEADER
                + row("t1", "2013-06-24", "One", "a", 10)
                + row("t1", "2013-06-24", "One", "a", 20)
                + row("t1", "2013-06-24", "Two", "a", 10)
                + row("t1", "2013-06-24", "Three", "b", 10)
                + row("t2", "2013-06-25", "TWO!", "a", 10)
                + row("t2", "2013-06-25", "Four", "a", 10)
                + row("t3", "2014-01-11", "Five", "a", 10)
                + row("t3", "2014-01-11", "Six", "a", 10)));

        assertThat(trials.getFirst().arms())
                .containsExactly(new Trial.Arm("One", 8000, 30), new Trial.Arm("Two", 4000, 10));
        assertThat(trials).map(Trial::story).containsExactly("t1", "t1", "t3");
        assertThat(trials).map(Trial::sound).containsExactly(true, false, true);
    }

    @Test
    void onlyPairsThatDifferCountAndATieIsHalfRight() {
        List<Trial> trials = List.of(new Trial(
                "t",
                true,
                List.of(new Trial.Arm("a", 4000, 40), new Trial.Arm("b", 4000, 44), new Trial.Arm("c", 4000, 90))));

        assertThat(Accuracy.of(trials, headline -> headline.equals("a") ? 0 : 1))
                .contains(new Accuracy(2, 0.75, 0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            t1,2014-06-01,One,a,many,3  | line 2 needs whole numbers
            t1,last June,One,a,100,3    | line 2 needs whole numbers
            t1,2014-06-01,One,a,100,300 | line 2 has 300 clicks from 100
            t1,2014-06-01,One,a,100,3   | too few
            """)
    void aBadFileIsRefusedWithItsCause(String row, String cause) throws IOException {
        Path file = file(HEADER + row);

        assertThatThrownBy(() -> new Fitting(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }
}
