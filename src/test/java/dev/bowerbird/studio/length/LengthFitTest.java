package dev.bowerbird.studio.length;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Json;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Style;
import dev.bowerbird.item.VideoSpec;
import dev.bowerbird.render.Renderer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LengthFitTest {
    private static final String LINE = "Twelve words make up this line, and each scene has just one.";

    /** A voice that is a tenth slower than it is asked to be, as the fit cannot know. */
    private static Map<Integer, Double> speak(Storyboard storyboard) {
        double spoken = 1.1 * 12 * 60 / 175 / (1 + storyboard.style().ttsRate() / 100.0);
        Map<Integer, Double> scenes = new HashMap<>();
        for (Scene scene : storyboard.scenes()) {
            double seconds = Math.max(spoken, Objects.requireNonNullElse(scene.seconds(), 0.0));
            scenes.put(scenes.size() + 1, Math.ceil(30 * seconds) / 30);
        }
        return scenes;
    }

    @ParameterizedTest
    @CsvSource({"5, 20", "4, 20", "7, 30", "8, 30", "9, 45", "12, 60", "15, 60", "40, 180"})
    void aLengthThatTheWordsCanFillIsMetAtANaturalPace(int lines, int seconds) {
        LengthFit.Fitted fitted = new LengthFit(storyboard(lines), seconds, LengthFitTest::speak).fit();

        assertThat(length(speak(fitted.storyboard())))
                .isCloseTo(seconds, within(0.1 * seconds))
                .isCloseTo(fitted.seconds(), within(0.01));
        assertThat(fitted.storyboard().style().ttsRate()).isBetween(-9, 14);
        assertThat(fitted.storyboard().scenes()).extracting(Scene::say).containsOnly(LINE);
    }

    @ParameterizedTest
    @CsvSource({"4, 60, -14", "12, 20, 20"})
    void aLengthOutOfReachIsMissedRatherThanMetWithDrawlOrGabble(int lines, int seconds, int rate) {
        LengthFit.Fitted fitted = new LengthFit(storyboard(lines), seconds, LengthFitTest::speak).fit();

        assertThat(new VideoSpec(null, seconds).metBy(fitted.seconds())).isFalse();
        assertThat(fitted.storyboard().style().ttsRate()).isEqualTo(rate);
        assertThat(speak(fitted.storyboard()).values()).allMatch(scene -> scene < 6.6);
    }

    @Test
    void aRealVoiceTakesAsLongAsWasForeseen(@TempDir Path folder) {
        Renderer renderer = new Renderer(Fixtures.TOOLS);

        LengthFit.Fitted fitted = new LengthFit(storyboard(2), 10, each -> renderer.sceneSeconds(each, folder)).fit();

        assertThat(length(renderer.sceneSeconds(fitted.storyboard(), folder)))
                .isBetween(9.0, 11.0)
                .isCloseTo(fitted.seconds(), within(0.01));
    }

    @Test
    void aQuizsTimerIsCountedOnce(@TempDir Path folder) {
        Renderer renderer = new Renderer(Fixtures.TOOLS);
        Storyboard quiz = Json.read("""
                {"voice": "espeak", "scenes": [{"say": "How many hearts has an octopus, would you say?",
                  "drawing": {"type": "quiz", "number": 1, "of": 1, "question": "How many?", "options": ["2", "3"], "answer": 1}},
                  {"say": "Two.", "drawing": {"type": "quiz", "number": 1, "of": 1, "question": "How many?", "options": ["2", "3"], "answer": 1, "revealed": true}}]}""", Storyboard.class);

        LengthFit.Fitted fitted = new LengthFit(quiz, 11, each -> renderer.sceneSeconds(each, folder)).fit();

        assertThat(fitted.storyboard().scenes().getFirst().timerSeconds()).isEqualTo(6);
        assertThat(length(renderer.sceneSeconds(fitted.storyboard(), folder)))
                .isCloseTo(fitted.seconds(), within(0.01));
    }

    private static double length(Map<Integer, Double> scenes) {
        return scenes.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    private static Storyboard storyboard(int lines) {
        List<Scene> scenes = Collections.nCopies(lines, new Scene(LINE, null, null, null, null, List.of()));
        return new Storyboard(1, "espeak", "en", null, null, null, Style.PLAIN, scenes);
    }
}
