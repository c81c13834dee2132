package dev.bowerbird.render;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Tools;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Voiceover;
import dev.bowerbird.render.script.Pronouncer;
import dev.bowerbird.render.script.Script;
import dev.bowerbird.render.script.Word;
import dev.bowerbird.render.speech.Narrator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;

/** A storyboard's lines as a voice is to read them, for those who speak them before the render. */
public final class SpokenScript {
    private final Narrator narrator;
    private final Plan plan;

    /** Blocks. */
    public SpokenScript(Tools tools, Storyboard storyboard) {
        narrator = new Narrator(tools);
        plan = Plan.of(storyboard, Path.of(""), narrator);
    }

    public Locale language() {
        return plan.language();
    }

    /** 1 is a voice's normal pace. */
    public double pace() {
        return (100 + plan.style().ttsRate()) / 100.0;
    }

    /** The words of each scene, in order. A scene with nothing to say has none. */
    public List<List<Word>> lines() {
        Pronouncer pronouncer = new Pronouncer(plan.storyboard().pronunciations());
        return plan.storyboard().scenes().stream()
                .map(scene -> Script.words(scene.say(), plan.language(), pronouncer))
                .toList();
    }

    /**
     * The storyboard with each line taken from one recording of them all. Throws {@link BadInputException} when that
     * plainly is not this script.
     *
     * @param folder gets a file for each line, which the storyboard names by its whole path
     * @param checked false takes the owner's word that it is this script
     */
    public Storyboard readIn(Path recording, Path folder, boolean checked) throws IOException {
        List<List<Word>> lines = lines();
        List<List<Word>> spoken =
                lines.stream().filter(words -> !words.isEmpty()).toList();
        if (spoken.isEmpty()) {
            throw new BadInputException("No scene has anything to say, so there is nothing to record.");
        }
        Iterator<Voiceover> voiceovers = narrator.split(
                        recording, spoken, plan.language(), folder.toAbsolutePath(), checked)
                .iterator();
        List<Scene> scenes = new ArrayList<>();
        for (Scene scene : plan.storyboard().scenes()) {
            scenes.add(lines.get(scenes.size()).isEmpty() ? scene : scene.withVoiceover(voiceovers.next()));
        }
        return plan.storyboard().withScenes(scenes);
    }
}
