package dev.bowerbird.render.frame;

/** From 8-bit RGB to limited-range BT.709, in 16-bit fixed point. The results are relative to black. */
public final class Bt709 {
    public static final int BLACK = 16;
    public static final int WHITE = 235;
    public static final int NEUTRAL = 128;

    private static final int HALF = 1 << 15;

    private Bt709() {}

    public static int luma(int rgb) {
        return (11966 * (rgb >> 16 & 0xFF) + 40254 * (rgb >> 8 & 0xFF) + 4064 * (rgb & 0xFF) + HALF) >> 16;
    }

    public static int blueness(int rgb) {
        return (-6596 * (rgb >> 16 & 0xFF) - 22188 * (rgb >> 8 & 0xFF) + 28784 * (rgb & 0xFF) + HALF) >> 16;
    }

    public static int redness(int rgb) {
        return (28784 * (rgb >> 16 & 0xFF) - 26145 * (rgb >> 8 & 0xFF) - 2639 * (rgb & 0xFF) + HALF) >> 16;
    }

    /** The three stored samples of an opaque colour. */
    public static int[] samples(int rgb) {
        return new int[] {BLACK + luma(rgb), NEUTRAL + blueness(rgb), NEUTRAL + redness(rgb)};
    }

    /** The inverse of {@link #samples}. */
    public static int rgb(int luma, int blueness, int redness) {
        double light = 1.1644 * (luma - BLACK);
        int blue = blueness - NEUTRAL;
        int red = redness - NEUTRAL;
        return level(light + 1.7927 * red) << 16
                | level(light - 0.2132 * blue - 0.5329 * red) << 8
                | level(light + 2.1124 * blue);
    }

    private static int level(double value) {
        return Math.clamp(Math.round(value), 0, 255);
    }
}
