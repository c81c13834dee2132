package dev.bowerbird.render.drawing;

import dev.bowerbird.render.drawing.canvas.Pixels;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.frame.Layout;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;

/** Makes drawn scenes, which are designed upright, fill a square or wide frame. */
public final class Widening {
    /** The width, in design units, over which a drawing that runs off the design's side fades out. */
    private static final int FADE = 110;

    private Widening() {}

    /** The part of a backdrop that is seen, mirrored outwards, so that halo and horizon stay where the drawing has them. */
    public static BufferedImage backdrop(BufferedImage upright, Layout layout) {
        if (layout.upright()) {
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

    /** Where the design's sides are in view, what a drawing has painted there ends softly rather than at a line. */
    public static void softenSides(Graphics2D graphics, Rectangle bounds, Layout layout) {
        if (layout.visible().getX() > -1) {
            return;
        }
        graphics.setComposite(AlphaComposite.DstOut);
        if (bounds.getMinX() <= 0) {
            fade(graphics, bounds, 0, FADE);
        }
        if (bounds.getMaxX() >= Stage.WIDTH) {
            fade(graphics, bounds, Stage.WIDTH, Stage.WIDTH - FADE);
        }
    }

    private static void fade(Graphics2D graphics, Rectangle bounds, int edge, int inner) {
        graphics.setPaint(new GradientPaint(edge, 0, Color.BLACK, inner, 0, new Color(0, true)));
        graphics.fillRect(Math.min(edge, inner) - 2, bounds.y - 2, FADE + 4, bounds.height + 4);
    }

    private static int mirrored(int position, int length) {
        int turn = Math.floorMod(position, 2 * length);
        return turn < length ? turn : 2 * length - 1 - turn;
    }
}
