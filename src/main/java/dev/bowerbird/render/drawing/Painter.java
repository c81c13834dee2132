package dev.bowerbird.render.drawing;

import dev.bowerbird.render.drawing.canvas.Wings;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.Optional;

/** Paints one scene's drawing, frame by frame, on a transparent 1080 by 1920 layer. */
public interface Painter {
    /** The part of the layer that is ever painted. The smaller it is, the faster the render. */
    Rectangle bounds();

    /** The layer is clear and antialiasing is on. The result depends on the time alone. */
    void paint(Graphics2D graphics, double secondsIntoScene);

    /** The same moment in the scene's second shot, within the same bounds. */
    default void paintSecondShot(Graphics2D graphics, double secondsIntoScene) {
        paint(graphics, secondsIntoScene);
    }

    default Optional<Wings> wings() {
        return Optional.empty();
    }

    /** Whether it paints the same at both moments of one shot, so that the layer need not be painted again. */
    default boolean still(double from, double to) {
        return false;
    }
}
