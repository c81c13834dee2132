package dev.bowerbird.render.frame;

import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;

/** A video's size in pixels, and where the 1080 by 1920 design, in which all text and drawings are placed, falls on it. */
public record Layout(int width, int height) {
    public static final int FRAMES_PER_SECOND = 30;
    public static final int DESIGN_WIDTH = 1080;
    public static final int DESIGN_HEIGHT = 1920;
    public static final Layout SHORT = new Layout(DESIGN_WIDTH, DESIGN_HEIGHT);

    /** Every shape shows at least this band of the design, which is the safe zone with a margin. */
    private static final double BAND_TOP = 244;

    private static final double BAND_HEIGHT = 1024;

    /** A video that is at least this many times as high as wide is watched as a Short, under the app's buttons. */
    private static final double UPRIGHT = 1.4;

    private static final double WIDE = 1.3;

    public boolean upright() {
        return height >= UPRIGHT * width;
    }

    public boolean wide() {
        return width >= WIDE * height;
    }

    /** Pixels for each unit of the design. */
    public double scale() {
        return Math.min(width / (double) DESIGN_WIDTH, height / BAND_HEIGHT);
    }

    /** The part of the design that is seen. In a wide video it reaches past both sides. */
    public Rectangle2D visible() {
        double spare = DESIGN_HEIGHT - height / scale();
        double top = spare < 0 ? spare / 2 : BAND_TOP * spare / (DESIGN_HEIGHT - BAND_HEIGHT);
        return new Rectangle2D.Double((DESIGN_WIDTH - width / scale()) / 2, top, width / scale(), height / scale());
    }

    public AffineTransform designToPixels() {
        Rectangle2D seen = visible();
        return new AffineTransform(scale(), 0, 0, scale(), -seen.getX() * scale(), -seen.getY() * scale());
    }

    public Rectangle2D toPixels(Rectangle2D design) {
        return designToPixels().createTransformedShape(design).getBounds2D();
    }

    public Rectangle2D bounds() {
        return new Rectangle2D.Double(0, 0, width, height);
    }
}
