package dev.bowerbird.render.drawing.sky;

import dev.bowerbird.render.drawing.canvas.Device;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Noise;
import dev.bowerbird.render.drawing.canvas.Pixels;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/** The light around an eclipsed Sun: glare beside whatever is uncovered, and the corona's streamers in totality. */
final class Corona {
    static final int REACH = 440;
    static final int SECTORS = 720;

    /** The light is worked out on rings this far apart, and pixels take theirs from between two. */
    private static final int RING = 4;

    private static final int RINGS = REACH / RING + 2;

    private final double sunRadius;
    private final float[] glareByRing = new float[RINGS];
    private final float[] streamersByRing = new float[SECTORS * RINGS];
    private final int[] warm = new int[256];
    private final int[] pearl = new int[256];
    private final Noise noise = new Noise(1919);
    private final Map<Double, Halo> byScale = new HashMap<>();

    Corona(double sunRadius, boolean total) {
        this.sunRadius = sunRadius;
        for (int ring = 0; ring < RINGS; ring++) {
            double height = ring * RING / sunRadius - 1;
            double fade = Ease.step(REACH, 0.6 * REACH, ring * RING);
            double near = height < 0
                    ? 0.6 * Math.exp(16 * height)
                    : 0.5 * Math.exp(-11 * height) + 0.5 * Math.exp(-2.1 * height);
            glareByRing[ring] = (float) (250 * near * fade);
            for (int sector = 0; total && height > -0.04 && sector < SECTORS; sector++) {
                streamersByRing[sector * RINGS + ring] =
                        (float) (254 * fade * streamer(angleOf(sector), Math.max(0, height)));
            }
        }
        for (int level = 0; level < 256; level++) {
            double share = level / 255.0;
            warm[level] = Pixels.premultiplied(255, 125 + 85 * share, 40 + 50 * share, share);
            pearl[level] = Pixels.premultiplied(175 + 90 * share, 200 + 60 * share, 255, share);
        }
    }

    private static double angleOf(int sector) {
        return Math.TAU * (sector + 0.5) / SECTORS;
    }

    /** Long plumes near the Sun's equator, short brushes at its poles, all bending towards the equator. */
    private double streamer(double angle, double height) {
        double bent = angle + 0.16 * Math.sin(2 * (angle + 0.4)) * Math.min(height, 1.2);
        double x = Math.cos(bent);
        double y = Math.sin(bent);
        double length = 0.46 + 0.22 * Math.cos(2 * (angle + 0.4)) + 0.24 * noise.at(2.2 * x + 5, 2.2 * y);
        double threads = 1 + 0.4 * noise.rough(9 * x, 9 * y, 3) * Ease.unit(height * 5);
        return Ease.unit(0.3 * Math.exp(-12 * height) + 0.85 * threads * Math.exp(-height / Math.max(0.14, length)));
    }

    /**
     * Replaces what is there, so it comes first.
     *
     * @param uncovered how much glare comes from each sector, from 0 to 1, clockwise from the right
     * @param totality how much of the corona shows, from 0 to 1
     */
    void paint(Graphics2D graphics, int x, int y, DoubleUnaryOperator uncovered, double totality, double seconds) {
        int[] glareGain = new int[SECTORS];
        int[] coronaGain = new int[SECTORS];
        for (int i = 0; i < SECTORS; i++) {
            double angle = angleOf(i);
            double shimmer = noise.at(4 * Math.cos(angle) + 0.5 * seconds, 4 * Math.sin(angle) + 0.3 * seconds);
            double gain = Ease.unit(0.88 + 0.13 * shimmer);
            glareGain[i] = (int) (256 * gain * uncovered.applyAsDouble(angle) * (1 - totality));
            coronaGain[i] = (int) (256 * gain * totality);
        }
        Device device = Device.of(graphics);
        BufferedImage image = byScale.computeIfAbsent(device.scale(), Halo::new).lit(glareGain, coronaGain);
        int half = image.getWidth() / 2;
        Device.lay(graphics, image, (int) Math.round(device.x(x)) - half, (int) Math.round(device.y(y)) - half);
    }

    /** The pixels that can be lit, at the size of one shot. */
    private final class Halo {
        private final BufferedImage image;
        private final int[] places;
        /** Each packs a sector, the streamers' level and the glare's. */
        private final int[] levels;

        private int count;

        Halo(double scale) {
            int half = (int) Math.ceil(REACH * scale);
            image = Pixels.clear(2 * half, 2 * half);
            places = new int[4 * half * half];
            levels = new int[places.length];
            for (int place = 0; place < places.length; place++) {
                double x = (place % (2 * half) + 0.5 - half) / scale;
                double y = (Math.floorDiv(place, 2 * half) + 0.5 - half) / scale;
                double distance = Math.sqrt(x * x + y * y);
                if (distance < REACH && distance > 0.96 * sunRadius) {
                    int sector = Math.min(SECTORS - 1, (int) (Ease.cycle(Pixels.angle(y, x) / Math.TAU) * SECTORS));
                    levels[count] = sector << 16
                            | level(streamersByRing, sector * RINGS, distance, place) << 8
                            | level(glareByRing, 0, distance, place);
                    places[count++] = place;
                }
            }
        }

        private static int level(float[] byRing, int first, double distance, int place) {
            int ring = first + (int) (distance / RING);
            double level = Ease.between(byRing[ring], byRing[ring + 1], Ease.cycle(distance / RING));
            return Math.min(255, (int) (level + Pixels.grain(place)));
        }

        BufferedImage lit(int[] glareGain, int[] coronaGain) {
            int[] pixels = Pixels.of(image);
            for (int i = 0; i < count; i++) {
                int level = levels[i];
                int sector = level >> 16;
                // The two gains never pass 1 together, so the channels cannot overflow.
                pixels[places[i]] = warm[((level & 255) * glareGain[sector]) >> 8 & 255]
                        + pearl[((level >> 8 & 255) * coronaGain[sector]) >> 8 & 255];
            }
            return image;
        }
    }
}
