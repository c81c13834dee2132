package dev.bowerbird.render.picture;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;

/**
 * How a picture lies in the frame before the camera moves in.
 *
 * @param place where the whole picture falls, in the frame's pixels; it may reach past the frame
 * @param pivot the point that stays put during a zoom
 * @param kept what the camera must keep in view, in the frame's pixels; null when it may move freely
 */
record Framing(
        Rectangle2D place,
        Point2D pivot,
        Surround surround,
        @Nullable Rectangle2D kept) {

    /** What fills the part of the frame that the picture leaves empty. */
    enum Surround {
        NOTHING,
        BLUR,
        /** The picture's own plain background, carried on. */
        GROUND
    }
}
