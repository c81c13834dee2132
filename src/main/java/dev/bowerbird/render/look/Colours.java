package dev.bowerbird.render.look;

import java.awt.Color;

/** Colour arithmetic. Luminance is as WCAG 2 defines it. */
public final class Colours {
    private Colours() {}

    public static double luminance(Color colour) {
        return 0.2126 * linear(colour.getRed())
                + 0.7152 * linear(colour.getGreen())
                + 0.0722 * linear(colour.getBlue());
    }

    /** The colour of that hue, in degrees, and luminance; paler than asked where the hue cannot be so bright. */
    public static Color of(double hue, double saturation, double luminance) {
        double low = 0;
        double high = 2;
        for (int step = 0; step < 12; step++) {
            double middle = (low + high) / 2;
            if (luminance(fromBlackToWhite(hue, saturation, middle)) > luminance) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return fromBlackToWhite(hue, saturation, low);
    }

    /** A neighbour on the colour wheel, with its luminance multiplied by {@code gain}. */
    public static Color turned(Color colour, double degrees, double gain) {
        float[] hsb = Color.RGBtoHSB(colour.getRed(), colour.getGreen(), colour.getBlue(), null);
        return of(hsb[0] * 360 + degrees, hsb[1], luminance(colour) * gain);
    }

    /** The same hue at another luminance. */
    public static Color at(Color colour, double luminance) {
        float[] hsb = Color.RGBtoHSB(colour.getRed(), colour.getGreen(), colour.getBlue(), null);
        return of(hsb[0] * 360, hsb[1], luminance);
    }

    public static Color mix(Color from, Color to, double share) {
        double part = Math.clamp(share, 0, 1);
        return new Color(
                between(from.getRed(), to.getRed(), part),
                between(from.getGreen(), to.getGreen(), part),
                between(from.getBlue(), to.getBlue(), part),
                between(from.getAlpha(), to.getAlpha(), part));
    }

    public static Color faded(Color colour, double opacity) {
        return new Color(
                colour.getRed(), colour.getGreen(), colour.getBlue(), between(0, 255, Math.clamp(opacity, 0, 1)));
    }

    /** Black at level 0, the hue at its brightest at 1, white at 2. */
    private static Color fromBlackToWhite(double hue, double saturation, double level) {
        return Color.getHSBColor(
                (float) (hue / 360), (float) (saturation * Math.min(1, 2 - level)), (float) Math.min(1, level));
    }

    private static int between(int from, int to, double share) {
        return (int) Math.round(from + (to - from) * share);
    }

    private static double linear(int channel) {
        double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
