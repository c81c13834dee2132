package dev.bowerbird.render.drawing.canvas;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** Images whose pixels are written directly. */
public final class Pixels {
    private Pixels() {}

    public static BufferedImage clear(int width, int height) {
        return new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
    }

    public static int[] of(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    /** Channels run from 0 to 255 and are capped there; the opacity runs from 0 to 1. */
    public static int premultiplied(double red, double green, double blue, double opacity) {
        return (int) (255 * opacity + 0.5) << 24
                | channel(red, opacity) << 16
                | channel(green, opacity) << 8
                | channel(blue, opacity);
    }

    /** Packs channels as 0xRRGGBB, holding each between 0 and 255. */
    public static int rgb(double red, double green, double blue) {
        return level(red) << 16 | level(green) << 8 | level(blue);
    }

    /** Blends the four channels of two pixels, two at a time; the weight of the second runs from 0 to 256. */
    public static int blend(int one, int other, int weight) {
        int even = ((one & 0xFF00FF) * (256 - weight) + (other & 0xFF00FF) * weight + 0x800080) >>> 8;
        int odd = (one >>> 8 & 0xFF00FF) * (256 - weight) + (other >>> 8 & 0xFF00FF) * weight + 0x800080;
        return (even & 0xFF00FF) | (odd & 0xFF00FF00);
    }

    /** A colour under a coloured light. */
    public static int multiply(int colour, int light) {
        return ((colour >> 16 & 255) * (light >> 16 & 255)) >> 8 << 16
                | ((colour >> 8 & 255) * (light >> 8 & 255)) >> 8 << 8
                | ((colour & 255) * (light & 255)) >> 8;
    }

    /** The value between four pixels. The point is at least one pixel from the right and bottom edges. */
    public static int sample(int[] pixels, int width, double x, double y) {
        return sampleFine(pixels, width, (int) (x * 256), (int) (y * 256));
    }

    /** As {@link #sample}, with the point in 256ths of a pixel. */
    public static int sampleFine(int[] pixels, int width, int fineX, int fineY) {
        int at = (fineY >> 8) * width + (fineX >> 8);
        int upper = blend(pixels[at], pixels[at + 1], fineX & 255);
        int lower = blend(pixels[at + width], pixels[at + width + 1], fineX & 255);
        return blend(upper, lower, fineY & 255);
    }

    /** A fixed pattern of noise from 0 to 1. Added before rounding, it keeps gradients from banding. */
    public static float grain(int index) {
        int hash = index * 0x9E3779B1;
        hash = (hash ^ hash >>> 15) * 0x85EBCA6B;
        hash = (hash ^ hash >>> 13) * 0xC2B2AE35;
        return (hash >>> 16) / 65536f;
    }

    /** Like {@link Math#atan2} to a tenth of a degree, and several times as fast. */
    public static double angle(double y, double x) {
        double across = Math.abs(x);
        double up = Math.abs(y);
        double ratio = up < across ? up / across : across / (up + 1e-12);
        double angle = ratio * (Math.PI / 4 + (1 - ratio) * (0.2447 + 0.0663 * ratio));
        double quadrant = up < across ? angle : Math.PI / 2 - angle;
        return Math.copySign(x < 0 ? Math.PI - quadrant : quadrant, y);
    }

    private static int channel(double value, double opacity) {
        return (int) (level(value) * opacity + 0.5);
    }

    private static int level(double value) {
        return Math.min(255, Math.max(0, (int) (value + 0.5)));
    }
}
