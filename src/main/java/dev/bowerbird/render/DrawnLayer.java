package dev.bowerbird.render;

import dev.bowerbird.render.drawing.Painter;
import dev.bowerbird.render.frame.Frame;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.frame.Sprite;
import org.jspecify.annotations.Nullable;

/** A scene's drawing over its frames. It is painted again only when it has changed. */
final class DrawnLayer {

    private record Moment(double seconds, boolean secondShot) {}

    private final Painter painter;
    private final Sprite sprite;
    private @Nullable Moment painted;

    DrawnLayer(Layout layout, Painter painter) {
        this.painter = painter;
        sprite = new Sprite(layout, painter.bounds());
    }

    void paint(Frame frame, double seconds, boolean secondShot) {
        if (painted == null || painted.secondShot() != secondShot || !painter.still(painted.seconds(), seconds)) {
            sprite.repaint(graphics -> {
                if (secondShot) {
                    painter.paintSecondShot(graphics, seconds);
                } else {
                    painter.paint(graphics, seconds);
                }
            });
            painted = new Moment(seconds, secondShot);
        }
        sprite.blendInto(frame);
    }
}
