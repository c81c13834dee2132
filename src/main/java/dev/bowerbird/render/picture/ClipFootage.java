package dev.bowerbird.render.picture;

import dev.bowerbird.item.Motion;
import dev.bowerbird.render.frame.Frame;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.frame.Plate;
import dev.bowerbird.render.tool.Child;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;

/** A clip, looped when it is shorter than its scene. */
final class ClipFootage implements Footage {
    private static final double CLOSER_AFTER_CUT = 1.25;

    private final Camera camera;
    private final Rectangle seen;
    private final Frame decoded;
    private final Frame composed;
    private final Plate plate;
    private final Child decoder;
    private final Runnable onEarlyEnd;

    /** A clip over a blur is already as close as its sharpness and its subject allow, so it is not cut. */
    private final boolean fills;

    private boolean ended;

    ClipFootage(Layout layout, ClipFile clip, Picture poster, Framing framing, Motion motion, Runnable onEarlyEnd) {
        this.onEarlyEnd = onEarlyEnd;
        fills = framing.surround() == Framing.Surround.NOTHING;
        camera = new Camera(motion, framing, layout);
        Rectangle2D visible = framing.place().createIntersection(layout.bounds());
        int left = Math.min(Composer.even(visible.getX()), layout.width() - 2);
        int top = Math.min(Composer.even(visible.getY()), layout.height() - 2);
        seen = new Rectangle(
                left,
                top,
                Math.max(2, Composer.even(visible.getMaxX()) - left),
                Math.max(2, Composer.even(visible.getMaxY()) - top));
        decoded = new Frame(seen.width, seen.height);
        composed = new Frame(layout);
        Composer.fill(composed, Surrounds.blurred(poster, layout));
        plate = new Plate(composed);
        decoder = clip.play(framing.place(), seen);
    }

    @Override
    public void paint(Frame frame, double progress, int shot) {
        if (!ended) {
            advance();
        }
        Rectangle2D view = camera.view(progress, fills && shot % 2 == 1 ? CLOSER_AFTER_CUT : 1);
        if (view.getWidth() == 1) {
            frame.paste(composed, 0, 0);
        } else {
            plate.load(composed);
            plate.project(view, frame);
        }
    }

    private void advance() {
        if (decoded.planes().stream().allMatch(plane -> decoder.readFully(plane.samples()))) {
            composed.paste(decoded, seen.x, seen.y);
        } else {
            ended = true;
            onEarlyEnd.run();
        }
    }

    @Override
    public void close() {
        decoder.close();
    }
}
