package dev.bowerbird.render.drawing.backdrop;

import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Pixels;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.look.Look;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** The stills behind one video's drawings. Each is made afresh, so that none is held in memory. */
public final class Backdrops {
    private static final double CLOSER = 1.5;

    private final Look look;

    public Backdrops(Look look) {
        this.look = look;
    }

    /** Neighbouring scenes never share a family of pattern. */
    public BufferedImage pattern(int sceneIndex) {
        RandomGenerator order = new SplittableRandom(look.seed() + 1);
        long family = order.nextInt(1000) + (long) sceneIndex * order.nextInt(1, 5);
        return grained(new Patterns(look, random(sceneIndex)).paint(family));
    }

    /** A starry sky over a landscape, with a halo of that colour and strength, from 0 to 1, behind the subject. */
    public BufferedImage night(int sceneIndex, double moonlight, Color halo) {
        return grained(skies(sceneIndex).night(moonlight, halo));
    }

    /** For a drawing that puts its own far hills on the stage: the land begins behind them. */
    public BufferedImage valley(int sceneIndex, boolean day) {
        Skies skies = new Skies(look, random(sceneIndex), true);
        return grained(day ? skies.day(1) : skies.night(0, Color.WHITE));
    }

    /** Daylight runs from 0, as in a total eclipse, to 1. */
    public BufferedImage day(int sceneIndex, double daylight) {
        return grained(skies(sceneIndex).day(daylight));
    }

    public BufferedImage space(int sceneIndex) {
        return grained(skies(sceneIndex).space());
    }

    /** Mirrored and enlarged, with a valley's horizon left at its height. */
    public static BufferedImage reversed(BufferedImage backdrop) {
        BufferedImage reversed = new BufferedImage(Stage.WIDTH, Stage.HEIGHT, backdrop.getType());
        Graphics2D graphics = Pen.on(reversed);
        graphics.translate(Stage.CENTRE_X, Landscape.VALLEY_HORIZON);
        graphics.scale(-CLOSER, CLOSER);
        graphics.drawImage(backdrop, -Stage.CENTRE_X, -Landscape.VALLEY_HORIZON, null);
        graphics.dispose();
        return reversed;
    }

    private Skies skies(int sceneIndex) {
        return new Skies(look, random(sceneIndex), false);
    }

    private RandomGenerator random(int sceneIndex) {
        return new SplittableRandom(look.seed() * 1009 + sceneIndex);
    }

    /** Java2D rounds its gradients to whole levels; a fine grain hides the steps. */
    public static BufferedImage grained(BufferedImage image) {
        int[] pixels = Pixels.of(image);
        for (int i = 0; i < pixels.length; i++) {
            int grain = (int) (Pixels.grain(~i) * 3) - 1;
            pixels[i] = Math.clamp((pixels[i] >> 16 & 255) + grain, 0, 255) << 16
                    | Math.clamp((pixels[i] >> 8 & 255) + grain, 0, 255) << 8
                    | Math.clamp((pixels[i] & 255) + grain, 0, 255);
        }
        return image;
    }
}
