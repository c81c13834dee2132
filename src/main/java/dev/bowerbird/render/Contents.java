package dev.bowerbird.render;

import dev.bowerbird.item.Video;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.look.Look;
import dev.bowerbird.render.text.CaptionProbe;
import dev.bowerbird.render.text.Captions;
import dev.bowerbird.render.text.Phrase;
import dev.bowerbird.render.text.Typeface;
import java.util.ArrayList;
import java.util.List;

/** Where things are in a finished video. Nothing is worked out until it is asked for. */
public final class Contents {
    /** In a longer video, the captions that are probed are spread evenly. */
    private static final int MOST_PROBES = 80;

    private final Plan plan;
    private final Typeface typeface;
    private final List<TimedScene> scenes;

    Contents(Plan plan, Typeface typeface, List<TimedScene> scenes) {
        this.plan = plan;
        this.typeface = typeface;
        this.scenes = scenes;
    }

    /** Without the scenes that were skipped. */
    public List<Video.Start> starts() {
        return scenes.stream()
                .map(scene -> new Video.Start(scene.number(), Math.round(scene.start() * 1000) / 1000.0))
                .toList();
    }

    /** One for each caption, in order. */
    public List<CaptionProbe> probes() {
        int stride =
                1 + scenes.stream().mapToInt(scene -> scene.captioned().size()).sum() / (MOST_PROBES + 1);
        List<CaptionProbe> probes = new ArrayList<>();
        int passed = 0;
        for (TimedScene scene : scenes) {
            Captions captions = Film.captions(plan, typeface, Look.of(plan.style()), scene);
            for (Phrase phrase : scene.captioned()) {
                int frame = (int) ((phrase.start() + phrase.end()) / 2 * Layout.FRAMES_PER_SECOND);
                if (passed++ % stride == 0 && frame >= phrase.start() * Layout.FRAMES_PER_SECOND) {
                    probes.add(captions.probe(phrase, scene.firstFrame() + frame));
                }
            }
        }
        return probes;
    }
}
