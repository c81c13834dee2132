package dev.bowerbird.render.picture;

import dev.bowerbird.item.Motion;
import dev.bowerbird.item.Region;
import dev.bowerbird.render.frame.Frame;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.frame.Plate;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A still that the camera moves over, cutting between its framings in turn. */
final class StillFootage implements Footage {
    private static final double CLOSER_BEHIND = 1.3;

    private final Layout layout;
    private final Motion motion;
    private final List<Framing> framings;
    private final Function<Framing, Plate> composer;
    private final @Nullable Region subject;
    private final Map<Framing, Plate> plates = new HashMap<>();

    /** @param subject null unless it is certain */
    StillFootage(
            Layout layout,
            Motion motion,
            List<Framing> framings,
            @Nullable Region subject,
            Function<Framing, Plate> composer) {
        this.subject = subject;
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

    @Override
    public void paintBehind(Frame frame, double progress, int shot) {
        Framing framing = framings.getLast();
        // The cut looks to one side, as a step straight in would hardly show under the drawing.
        Point2D pivot = shot % 2 == 0
                ? framing.pivot()
                : new Point2D.Double(0, framing.pivot().getY());
        Camera camera = new Camera(motion, new Framing(framing.place(), pivot, framing.surround(), null), layout);
        plates.computeIfAbsent(framing, composer)
                .project(camera.view(progress, shot % 2 == 0 ? 1 : CLOSER_BEHIND), frame);
    }

    /** The result holds the plates alone, and lets go of the picture. */
    @Override
    public Footage composed(int shots, boolean behind) {
        Map<Framing, Plate> shown = new HashMap<>();
        for (Framing framing :
                behind ? List.of(framings.getLast()) : framings.subList(0, Math.min(shots, framings.size()))) {
            shown.computeIfAbsent(framing, composer);
        }
        return new StillFootage(
                layout, motion, framings, subject, framing -> Objects.requireNonNull(shown.get(framing)));
    }

    @Override
    public Optional<Rectangle2D> where(@Nullable Region part, double progress, int shot) {
        Framing framing = framings.get(shot % framings.size());
        Rectangle2D view = new Camera(motion, framing, layout).view(progress, 1);
        return Optional.ofNullable(part == null ? subject : part).map(region -> {
            Rectangle2D onPlate = Subject.part(framing.place(), Aim.shares(region));
            return new Rectangle2D.Double(
                    (onPlate.getX() - view.getX() * layout.width()) / view.getWidth(),
                    (onPlate.getY() - view.getY() * layout.height()) / view.getHeight(),
                    onPlate.getWidth() / view.getWidth(),
                    onPlate.getHeight() / view.getHeight());
        });
    }
}
