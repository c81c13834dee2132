package dev.bowerbird.render.picture;

import dev.bowerbird.render.frame.Bt709;
import dev.bowerbird.render.frame.Frame;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.frame.Plane;
import dev.bowerbird.render.frame.Resampler;
import java.awt.Color;
import java.awt.geom.Rectangle2D;

/** Fills the part of the frame that a picture leaves empty. */
final class Surrounds {
    private static final int LONG_SIDE = 96;
    private static final int BLUR_RADIUS = 3;
    private static final int BLUR_PASSES = 3;
    private static final double BLUR_BRIGHTNESS = 0.6;

    /** In design units: below the subject, an empty ground turns slowly to the palette's glow. */
    private static final double GLOW_FROM = 900;

    private static final double GLOW_STRENGTH = 0.6;

    /** In radii of a disc. */
    private static final double RIM_FADE = 0.03;

    private static final int BRIGHTEST = 235;

    private Surrounds() {}

    static Picture blurred(Picture picture, Layout layout) {
        double scale = Math.min(picture.width() / (double) layout.width(), picture.height() / (double) layout.height());
        double width = layout.width() * scale;
        double height = layout.height() * scale;
        Rectangle2D middle =
                new Rectangle2D.Double((picture.width() - width) / 2, (picture.height() - height) / 2, width, height);
        double shrink = LONG_SIDE / Math.max(width, height);
        Picture small = picture.thumbnail(middle, (int) Math.ceil(width * shrink), (int) Math.ceil(height * shrink));
        for (int index = 0; index < small.planes().size(); index++) {
            Plane plane = small.plane(index);
            Plane soft = plane;
            for (int pass = 0; pass < 2 * BLUR_PASSES; pass++) {
                soft = blurredAndTransposed(soft);
            }
            int zero = index == 0 ? Bt709.BLACK : Bt709.NEUTRAL;
            for (int i = 0; i < plane.samples().length; i++) {
                plane.samples()[i] = (byte) Math.round(zero + ((soft.samples()[i] & 0xFF) - zero) * BLUR_BRIGHTNESS);
            }
        }
        return small;
    }

    /** Keeps a figure on a plain ground from leaving half of the frame dead. */
    static void addGlow(Frame plate, Layout layout, Color glow) {
        Rectangle2D band = layout.toPixels(new Rectangle2D.Double(0, GLOW_FROM, 1, Layout.DESIGN_HEIGHT - GLOW_FROM));
        int[] colour = Bt709.samples(glow.getRGB());
        for (int index = 0; index < colour.length; index++) {
            Plane plane = plate.plane(index);
            for (int y = 0; y < plane.height(); y++) {
                double depth = ((y + 0.5) * layout.height() / plane.height() - band.getY()) / band.getHeight();
                if (depth > 0) {
                    mixRow(plane, y, colour[index], (int) (256 * GLOW_STRENGTH * smoothStep(Math.min(1, depth))));
                }
            }
        }
    }

    /**
     * Adds a backdrop's light to the dark around a disc, so that a halo survives and no star shows through a night side.
     *
     * @param disc in shares of the plate's width and height
     */
    static void addAround(Frame plate, Rectangle2D disc, Picture backdrop) {
        for (int index = 0; index < plate.planes().size(); index++) {
            Plane plane = plate.plane(index);
            Plane light = Resampler.resize(backdrop.plane(index), backdrop.bounds(), plane.width(), plane.height(), 1);
            int zero = index == 0 ? Bt709.BLACK : Bt709.NEUTRAL;
            for (int y = 0; y < plane.height(); y++) {
                double down = ((y + 0.5) / plane.height() - disc.getCenterY()) * 2 / disc.getHeight();
                // Only the rim needs a distance for each sample.
                int outerLeft = crossing(plane, disc, down, 1 + RIM_FADE, -1);
                int innerLeft = crossing(plane, disc, down, 1 - RIM_FADE, -1);
                int innerRight = crossing(plane, disc, down, 1 - RIM_FADE, 1);
                int outerRight = crossing(plane, disc, down, 1 + RIM_FADE, 1);
                Row row = new Row(plane, light, zero, y, disc, down);
                row.add(0, outerLeft);
                row.addFading(outerLeft, innerLeft);
                row.addFading(innerRight, outerRight);
                row.add(outerRight, plane.width());
            }
        }
    }

    /** Where a row meets the left (-1) or right (1) side of a circle round the disc, or passes nearest to it. */
    private static int crossing(Plane plane, Rectangle2D disc, double down, double radius, int side) {
        double across = side * Math.sqrt(Math.max(0, radius * radius - down * down));
        return Math.clamp(
                Math.round((disc.getCenterX() + across * disc.getWidth() / 2) * plane.width()), 0, plane.width());
    }

    /** One row of a plane, and of the light that is added to it. It lies {@code down} radii below the disc's centre. */
    private record Row(Plane plane, Plane light, int zero, int y, Rectangle2D disc, double down) {

        void add(int from, int to) {
            byte[] ours = plane.samples();
            byte[] theirs = light.samples();
            int start = y * plane.width();
            for (int i = start + from; i < start + to; i++) {
                int sum = (ours[i] & 0xFF) + (theirs[i] & 0xFF) - zero;
                ours[i] = (byte) Math.min(BRIGHTEST, Math.max(Bt709.BLACK, sum));
            }
        }

        void addFading(int from, int to) {
            for (int x = from; x < to; x++) {
                double across = ((x + 0.5) / plane.width() - disc.getCenterX()) * 2 / disc.getWidth();
                double beyondTheRim = Math.sqrt(across * across + down * down) - 1;
                double share = smoothStep(Math.clamp(0.5 + beyondTheRim / RIM_FADE, 0, 1));
                long sum = plane.get(x, y) + Math.round(share * (light.get(x, y) - zero));
                plane.set(x, y, Math.clamp(sum, Bt709.BLACK, BRIGHTEST));
            }
        }
    }

    static double smoothStep(double share) {
        return share * share * (3 - 2 * share);
    }

    private static void mixRow(Plane plane, int y, int target, int weight) {
        for (int x = 0; x < plane.width(); x++) {
            plane.set(x, y, (plane.get(x, y) * (256 - weight) + target * weight + 128) >> 8);
        }
    }

    private static Plane blurredAndTransposed(Plane plane) {
        Plane result = new Plane(plane.height(), plane.width());
        for (int row = 0; row < plane.height(); row++) {
            for (int column = 0; column < plane.width(); column++) {
                int sum = BLUR_RADIUS;
                for (int offset = -BLUR_RADIUS; offset <= BLUR_RADIUS; offset++) {
                    sum += plane.get(Math.clamp(column + offset, 0, plane.width() - 1), row);
                }
                result.set(row, column, sum / (2 * BLUR_RADIUS + 1));
            }
        }
        return result;
    }
}
