package dev.bowerbird.render.frame;

/** From 8-bit RGB to limited-range BT.709, in 16-bit fixed point. The results are relative to black. */
public final class Bt709 {
    public static final int BLACK = 16;
    public static final int WHITE = 235;
    public static final int NEUTRAL = 128;

    private static final int HALF = 1 << 15;

    private static final Weights LUMA = new Weights(11966, 40254, 4064);
    private static final Weights BLUENESS = new Weights(-6596, -22188, 28784);
    private static final Weights REDNESS = new Weights(28784, -26145, -2639);

    private record Weights(int red, int green, int blue) {
        int of(int rgb) {
            return (red * (rgb >> 16 & 0xFF) + green * (rgb >> 8 & 0xFF) + blue * (rgb & 0xFF) + HALF) >> 16;
        }
    }

    private Bt709() {}

    public static int luma(int rgb) {
        return LUMA.of(rgb);
    }

    public static int blueness(int rgb) {
        return BLUENESS.of(rgb);
    }

    public static int redness(int rgb) {
        return REDNESS.of(rgb);
    }

    /** One plane's stored samples of a row of opaque colours. A loop for all three would not be vectorised. */
    public static void samples(int[] colours, int plane, int[] samples) {
        switch (plane) {
            case 0 -> weigh(colours, BLACK, LUMA, samples);
            case 1 -> weigh(colours, NEUTRAL, BLUENESS, samples);
            default -> weigh(colours, NEUTRAL, REDNESS, samples);
        }
    }

    private static void weigh(int[] colours, int zero, Weights weights, int[] samples) {
        for (int i = 0; i < samples.length; i++) {
            samples[i] = zero + weights.of(colours[i]);
        }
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
