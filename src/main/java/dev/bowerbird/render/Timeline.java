package dev.bowerbird.render;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Voiceover;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.script.Pronouncer;
import dev.bowerbird.render.script.Script;
import dev.bowerbird.render.script.Word;
import dev.bowerbird.render.sound.Ducking;
import dev.bowerbird.render.sound.Soundtrack;
import dev.bowerbird.render.speech.Narration;
import dev.bowerbird.render.speech.Narrator;
import dev.bowerbird.render.text.Phrase;
import dev.bowerbird.render.text.Phrasing;
import dev.bowerbird.render.text.Typeface;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** The scenes of a video with their times, which the narration sets. */
record Timeline(List<TimedScene> scenes, Narration narration) {

    static Timeline narrate(
            Plan plan, Narrator narrator, Typeface typeface, Path pcm, Consumer<String> notes, DoubleConsumer progress)
            throws IOException {
        SortedMap<Integer, Narration.Line> linesByNumber = lines(plan, notes);
        List<Narration.Line> lines = List.copyOf(linesByNumber.values());
        checkLength(Narrator.estimateSeconds(lines, plan.delivery()));
        List<Scene> spoken = linesByNumber.keySet().stream()
                .map(number -> plan.storyboard().scenes().get(number - 1))
                .toList();
        Narration narration =
                ThinkingTime.addedTo(narrator.narrate(lines, plan.delivery(), pcm, notes, progress), spoken);
        Phrasing phrasing = new Phrasing(typeface, plan.style().captions());
        List<TimedScene> scenes = new ArrayList<>();
        int firstFrame = 0;
        for (int number : linesByNumber.keySet()) {
            Narration.Take take = narration.takes().get(scenes.size());
            List<Phrase> phrases = phrasing.phrases(take.cues(), take.frames() / (double) Layout.FRAMES_PER_SECOND);
            scenes.add(new TimedScene(
                    number, plan.storyboard().scenes().get(number - 1), firstFrame, take.frames(), phrases));
            firstFrame += take.frames();
        }
        if (lines.stream().anyMatch(line -> line.voiceover() != null)) {
            checkLength(firstFrame / (double) Layout.FRAMES_PER_SECOND);
        }
        return new Timeline(scenes, narration);
    }

    int frames() {
        return scenes.getLast().firstFrame() + scenes.getLast().frames();
    }

    double seconds() {
        return frames() / (double) Layout.FRAMES_PER_SECOND;
    }

    Soundtrack.@Nullable Speech speech() {
        Path pcm = narration.pcm();
        List<Ducking.Span> spans = scenes.stream()
                .flatMap(scene -> scene.cues().stream()
                        .map(cue -> new Ducking.Span(scene.start() + cue.start(), scene.start() + cue.end())))
                .toList();
        return pcm == null ? null : new Soundtrack.Speech(pcm, narration.sampleRate(), spans);
    }

    /** A scene with nothing to say is kept only if it gives its own length or sound. */
    private static SortedMap<Integer, Narration.Line> lines(Plan plan, Consumer<String> notes) {
        SortedMap<Integer, Narration.Line> lines = new TreeMap<>();
        Pronouncer pronouncer = new Pronouncer(plan.storyboard().pronunciations());
        for (int number = 1; number <= plan.storyboard().scenes().size(); number++) {
            Scene scene = plan.storyboard().scenes().get(number - 1);
            List<Word> words = Script.words(scene.say(), plan.language(), pronouncer);
            StoryboardRules.checkWords(words, number);
            if (words.isEmpty() && scene.seconds() == null && scene.voiceover() == null) {
                notes.accept("Scene %d was skipped: \"%s\" holds nothing to say.".formatted(number, scene.say()));
            } else {
                lines.put(number, new Narration.Line(words, scene.seconds(), voiceover(plan, scene)));
            }
        }
        if (lines.isEmpty()) {
            throw new BadInputException("No scene has anything to say once markup and emoji are removed. "
                    + "Give words in \"say\", or a length in \"seconds\".");
        }
        return lines;
    }

    private static @Nullable Voiceover voiceover(Plan plan, Scene scene) {
        Voiceover given = scene.voiceover();
        return given == null
                ? null
                : new Voiceover(plan.folder().resolve(given.file()).toString(), given.words());
    }

    private static void checkLength(double seconds) {
        if (seconds > StoryboardRules.MAX_SECONDS) {
            throw new BadInputException(
                    "The video would last about %d seconds, and the limit is %d. Split the storyboard."
                            .formatted(Math.round(seconds), StoryboardRules.MAX_SECONDS));
        }
    }
}
