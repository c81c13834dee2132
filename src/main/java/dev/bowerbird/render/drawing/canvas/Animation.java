package dev.bowerbird.render.drawing.canvas;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.Optional;

/** One scene's moving picture, in the frame's own coordinates. */
public interface Animation {
    /** Anything painted outside is cut off. */
    Rectangle bounds();

    /** May leave the graphics in any state. The time is never negative, and the result depends on it alone. */
    void paint(Graphics2D graphics, double seconds);

    /** Asked only for a wide video. */
    default Optional<Wings> wings() {
        return Optional.empty();
    }

    /** Whether it paints the same at both times. */
    default boolean still(double from, double to) {
        return false;
    }
}
