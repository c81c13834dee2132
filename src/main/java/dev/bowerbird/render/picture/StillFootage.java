package dev.bowerbird.render.picture;

import dev.bowerbird.item.Motion;
import dev.bowerbird.render.frame.Frame;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.frame.Plate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A still that the camera moves over, cutting between its framings in turn. */
final class StillFootage implements Footage {
    private final Layout layout;
    private final Motion motion;
    private final List<Framing> framings;
    private final Function<Framing, Plate> composer;
    private final Map<Framing, Plate> plates = new HashMap<>();

    StillFootage(Layout layout, Motion motion, List<Framing> framings, Function<Framing, Plate> composer) {
        this.layout = layout;
        this.motion = motion;
        this.framings = framings;
        this.composer = composer;
    }

    @Override
    public void paint(Frame frame, double progress, int shot) {
        Framing framing = framings.get(shot % framings.size());
        Camera camera = new Camera(motion, framing, layout);
        plates.computeIfAbsent(framing, composer).project(camera.view(progress, 1), frame);
    }
}
