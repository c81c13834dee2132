package dev.bowerbird.studio.length;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.genome.Ending;
import dev.bowerbird.genome.HookStyle;
import dev.bowerbird.genome.Tone;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Region;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Style;
import dev.bowerbird.item.VideoSpec;
import dev.bowerbird.judging.ScriptedModels;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.Dossier;
import dev.bowerbird.production.WritingBrief;
import dev.bowerbird.production.explainer.ExplainerWriter;
import dev.bowerbird.production.formats.Format;
import dev.bowerbird.production.formats.countdown.CountdownFormat;
import dev.bowerbird.production.formats.quiz.QuizFormat;
import dev.bowerbird.production.scenes.Styling;
import dev.bowerbird.production.writing.Writer;
import dev.bowerbird.production.writing.WritingSettings;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From the built-in writer's script to the fitted storyboard, with a voice whose time follows the letters. */
class ListLengthTest {
    private static final Article ISLAND = new Article(
            "island.md",
            "Norland",
            Stream.of(
                            "Norland has a total area of 41,000 square kilometers. Norland has no snakes at all.",
                            "Norland became a republic in 1921. The flag of Norland shows a white gull above the waves.",
                            "The Kell River is about 310 kilometers long. Salmon swim up the Kell River every autumn.",
                            "Lake Orm is 480 meters deep. Lake Orm never freezes, even in the hardest winter.",
                            "Forests cover about 62% of Norland. Wild reindeer roam the whole north of Norland.",
                            "The Skarn Bridge opened to traffic in 1974. Ferries still carry most of the freight in Norland.",
                            "Norland has 14 active volcanoes. Hot springs heat nearly every house in Norland.",
                            "Mount Aske is 2,300 meters high. Mount Aske glows red on clear evenings.")
                    .map(text -> Passage.of("", text))
                    .toList());

    private static final StudioFolder NOWHERE = new StudioFolder(Path.of("unused"));
    static final Map<String, Format> FORMATS = Map.of(
            "quiz", new QuizFormat(NOWHERE, new ExplainerWriter()),
            "countdown", new CountdownFormat(NOWHERE, new ExplainerWriter()));

    @ParameterizedTest
    @CsvSource({
        "quiz, 10",
        "quiz, 15",
        "quiz, 20",
        "quiz, 30",
        "quiz, 45",
        "quiz, 60",
        "countdown, 12",
        "countdown, 20",
        "countdown, 30",
        "countdown, 45",
        "countdown, 55"
    })
    void aLengthIsMetByTheNumberOfPartsAndTheirPauses(String format, int seconds) {
        LengthFit.Fitted fitted = fitted(written(format, seconds), seconds);

        assertThat(LengthFit.total(speak(fitted.storyboard())))
                .isCloseTo(seconds, within(0.1 * seconds))
                .isCloseTo(fitted.seconds(), within(0.01));
        assertThat(fitted.storyboard().style().ttsRate()).isBetween(-9, 14);
    }

    @Test
    void aQuizThinksLongerBeforeItsVoiceIsSlowed() {
        Storyboard fitted = fitted(written("quiz", 60), 52).storyboard();

        assertThat(fitted.scenes().getFirst().timerSeconds()).isGreaterThan(Drawing.Quiz.THINKING_SECONDS);
        assertThat(fitted.style().ttsRate()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"quiz, 5 questions", "countdown, 9 places"})
    void aLengthBeyondTheMaterialIsMissedWithItsCause(String format, String parts) {
        LengthFit.Fitted fitted = fitted(written(format, 180), 180);

        assertThat(fitted.seconds()).isLessThan(162);
        assertThat(Tailoring.whyMissed(fitted.storyboard(), true, 180, fitted.seconds()))
                .contains("You asked for 180 s", parts + " cannot be drawn out", "a longer document");
    }

    @Test
    void aMemeMeetsAShortLengthAndSaysWhyNotALongOne() {
        var meme = new Drawing.Meme(List.of(new Drawing.MemeText("Me", new Region(0, 0, 1, 1))), null, null);
        Storyboard joke = storyboard(List.of(
                new Scene("Me, out with the new telescope", null, null, 1.5, meme, List.of()),
                new Scene("The clouds, on their way", null, null, 4.5, meme, List.of())));

        assertThat(fitted(joke, 10).seconds()).isBetween(9.0, 11.0);
        LengthFit.Fitted drawnOut = fitted(joke, 30);
        assertThat(Tailoring.whyMissed(drawnOut.storyboard(), false, 30, drawnOut.seconds()))
                .contains("a meme is one joke");
    }

    private static LengthFit.Fitted fitted(Storyboard storyboard, int seconds) {
        return new LengthFit(Tailoring.of(storyboard, new VideoSpec(null, seconds)), seconds, ListLengthTest::speak)
                .fit();
    }

    private static Storyboard written(String format, int seconds) {
        List<String> own = ISLAND.passages().stream().limit(3).map(Passage::id).toList();
        return written(FORMATS.get(format), ISLAND, own, own, seconds);
    }

    static Storyboard written(Format format, Article article, List<String> passages, List<String> covers, int seconds) {
        Idea idea = Fixtures.item(new Slot("main", LocalDate.EPOCH, 1)).idea();
        Assignment assignment = new Assignment(
                new Idea(
                        "",
                        format.category(),
                        idea.angle(),
                        "",
                        article.file(),
                        passages,
                        covers,
                        idea.standing(),
                        null,
                        null),
                new Dossier.Text(article, Credit.own(article.file()), List.of()),
                null,
                "",
                null,
                1,
                List.of());
        WritingBrief brief = new WritingBrief(
                HookStyle.STATEMENT, Tone.PLAIN, Ending.PAYOFF, Styling.wordsFor(seconds), 1, Set.of(), Set.of(), true);
        Draft draft = format.writer(new ScriptedModels())
                .write(
                        new Writer.Order(assignment, "attempt-1", brief, "", List.of(), List.of(), null, null),
                        WritingSettings.DEFAULT)
                .await()
                .indefinitely()
                .manuscripts()
                .getFirst()
                .draft();
        List<Scene> plain = draft.lines().stream()
                .map(line -> new Scene(line.text(), null, null, null, null, List.of()))
                .toList();
        return format.storyboard(storyboard(plain), draft, assignment);
    }

    private static Storyboard storyboard(List<Scene> scenes) {
        return new Storyboard(1, null, "en", null, null, null, Style.PLAIN, scenes);
    }

    private static Map<Integer, Double> speak(Storyboard storyboard) {
        Map<Integer, Double> scenes = new HashMap<>();
        for (Scene scene : storyboard.scenes()) {
            double spoken =
                    0.2 + scene.say().length() / 16.0 / (1 + storyboard.style().ttsRate() / 100.0);
            double seconds = Math.max(spoken, Objects.requireNonNullElse(scene.seconds(), 0.0));
            scenes.put(scenes.size() + 1, Math.ceil(30 * seconds) / 30 + scene.timerSeconds());
        }
        return scenes;
    }
}
