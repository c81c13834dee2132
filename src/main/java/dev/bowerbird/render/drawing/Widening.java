package dev.bowerbird.render.drawing;

import dev.bowerbird.render.drawing.canvas.Pixels;
import dev.bowerbird.render.frame.Layout;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;

/** Makes drawn scenes, which are designed upright, fill a square or wide frame. */
public final class Widening {
    private Widening() {}

    /** The part of a backdrop that is seen, mirrored outwards, so that halo and horizon stay where the drawing has them.
     * One that was painted for the frame's shape is left as it is. */
    public static BufferedImage backdrop(BufferedImage upright, Layout layout) {
        if (layout.upright() || upright.getHeight() != Layout.DESIGN_HEIGHT) {
            return upright;
        }
        Rectangle seen = layout.visible().getBounds();
        BufferedImage wide = new BufferedImage(seen.width, seen.height, upright.getType());
        int[] from = Pixels.of(upright);
        int[] to = Pixels.of(wide);
        for (int x = 0; x < seen.width; x++) {
            int column = mirrored(seen.x + x, upright.getWidth());
            for (int y = 0; y < seen.height; y++) {
                to[y * seen.width + x] = from[mirrored(seen.y + y, upright.getHeight()) * upright.getWidth() + column];
            }
        }
        return wide;
    }

    public static Painter painter(Painter upright, Layout layout) {
        Rectangle seen = layout.visible().getBounds();
        return seen.x < -1 ? new WidePainter(upright, seen) : upright;
    }

    private static int mirrored(int position, int length) {
        int turn = Math.floorMod(position, 2 * length);
        return turn < length ? turn : 2 * length - 1 - turn;
    }
}
