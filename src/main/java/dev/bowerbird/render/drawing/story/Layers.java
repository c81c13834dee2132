package dev.bowerbird.render.drawing.story;

import dev.bowerbird.item.Scenery;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Noise;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.look.Colours;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;

/** The land of each scenery, from far to near. It grows steeper and rougher with the tension. */
final class Layers {
    private static final int COUNT = 4;
    private static final int SPACING = 118;

    private final Graphics2D graphics;
    private final Mood mood;
    private final double tension;
    private final Noise noise;
    private final RandomGenerator random;

    Layers(Graphics2D graphics, Mood mood, double tension, long seed) {
        this.graphics = graphics;
        this.mood = mood;
        this.tension = Ease.unit(tension);
        noise = new Noise(seed);
        random = new SplittableRandom(seed + 1);
    }

    void paint(Scenery scenery) {
        for (int layer = 0; layer < COUNT; layer++) {
            double level = StoryBackdrop.HORIZON + layer * SPACING;
            double nearness = layer / (double) COUNT;
            switch (scenery) {
                case HILLS, ROOM -> hills(level, nearness);
                case FOREST -> forest(level, nearness);
                case MOUNTAINS -> mountains(level, nearness);
                case SEA -> sea(level, nearness);
                case TOWN -> town(level, nearness);
                case DESERT ->
                    fill(
                            x -> level - 110 * Math.abs(noise.at(x / 620, level)) + 40 * Math.sin(x / 260 + level),
                            level,
                            nearness);
            }
        }
    }

    /** Paints what frames the scene, and gives the ground on which its people stand. */
    DoubleUnaryOperator foreground(double level, Scenery scenery) {
        DoubleUnaryOperator ground = scenery == Scenery.SEA
                ? x -> level + 420 * Ease.step(720, 960, x) + 22 * noise.rough(x / 110, 0.5, 3)
                : x -> level + 0.0003 * (x - 480) * (x - 480) + 14 * noise.at(x / 200, 0.5);
        if (scenery == Scenery.FOREST) {
            for (double x : new double[] {40, 1050}) {
                Pen.fill(graphics, Silhouettes.pine(x, level + 150, random.nextDouble(950, 1100)), mood.ground());
            }
        }
        if (scenery != Scenery.DESERT && scenery != Scenery.TOWN) {
            for (int blade = 0; blade < 110; blade++) {
                double x = random.nextDouble(scenery == Scenery.SEA ? 700 : Stage.WIDTH);
                double y = ground.applyAsDouble(x) + 4;
                double height = random.nextDouble(16, 52);
                double lean = height * (random.nextDouble(-0.3, 0.3) - 0.7 * tension);
                Pen.fill(graphics, Pen.polygon(x - 3, y, x + lean, y - height, x + 3, y), mood.ground());
            }
        }
        return ground;
    }

    private void hills(double level, double nearness) {
        DoubleUnaryOperator ridge = x -> level - 20 - (90 + 50 * tension) * noise.at(x / 480, level + 0.4);
        for (int tree = 0; tree < 3; tree++) {
            double x = random.nextDouble(Stage.WIDTH);
            Pen.fill(
                    graphics,
                    Silhouettes.cypress(x, ridge.applyAsDouble(x) + 6, random.nextDouble(50, 80) * (1 + 2 * nearness)),
                    mood.land(nearness));
        }
        fill(ridge, level, nearness);
    }

    private void forest(double level, double nearness) {
        DoubleUnaryOperator ridge = x -> level + 30 - 60 * noise.at(x / 420, level + 0.4);
        double size = 110 + 130 * nearness;
        for (double x = -20; x < Stage.WIDTH + 40; x += size * random.nextDouble(0.16, 0.4)) {
            Pen.fill(
                    graphics,
                    Silhouettes.pine(x, ridge.applyAsDouble(x) + 20, size * random.nextDouble(0.7, 1.25)),
                    mood.land(nearness));
        }
        fill(ridge, level + 40, nearness);
    }

    private void mountains(double level, double nearness) {
        double height = (250 + 90 * tension) * (1 - 0.6 * nearness);
        fill(
                x -> level
                        + 90
                        - height * (1 - 1.7 * Math.abs(noise.at(x / 430, level + 0.37)))
                        + 26 * noise.rough(x / 70, level + 0.2, 3),
                level,
                nearness);
    }

    private void sea(double level, double nearness) {
        for (int row = 0; row < 2; row++) {
            double near = nearness + row / (2.0 * COUNT);
            double top = level + row * SPACING / 2.0;
            double length = 50 + 130 * near;
            double height = (5 + 90 * near) * (0.25 + tension);
            double shift = random.nextDouble(Math.PI);
            DoubleUnaryOperator wave =
                    x -> top + height * (Math.abs(Math.sin(x / length + shift + noise.at(x / 300, top + 0.4))) - 0.6);
            fill(wave, top, near);
            Pen.draw(graphics, Pen.across(wave), Colours.faded(mood.horizon(), 0.55 - 0.35 * near), Pen.round(3));
        }
    }

    private void town(double level, double nearness) {
        double size = 62 + 80 * nearness;
        Paint walls = Pen.gradient(0, level - size, mood.land(nearness), 0, level + 2 * SPACING, mood.mist(nearness));
        double x = -random.nextDouble(size);
        while (x < Stage.WIDTH) {
            boolean spire = nearness < 0.3 && random.nextInt(7) == 0;
            double width = size * (spire ? 0.6 : random.nextDouble(0.8, 1.4));
            double eaves = level + 50 - size * (spire ? 2.6 : random.nextDouble(0.4, 1.3));
            double ridge = eaves - width * (spire ? 2.2 : random.nextDouble(0.35, 0.7));
            Pen.fill(
                    graphics,
                    Pen.polygon(
                            x - 1,
                            Stage.HEIGHT,
                            x - 1,
                            eaves,
                            x - 6,
                            eaves,
                            x + width / 2,
                            ridge,
                            x + width + 6,
                            eaves,
                            x + width + 1,
                            eaves,
                            x + width + 1,
                            Stage.HEIGHT),
                    walls);
            for (double across : new double[] {0.22, 0.62}) {
                if (random.nextDouble() > 0.45 + 0.3 * tension) {
                    Shape window =
                            new Rectangle2D.Double(x + across * width, eaves + 0.16 * size, 0.15 * width, 0.22 * size);
                    Pen.fill(graphics, window, Colours.faded(Mood.LIGHT, 0.75));
                }
            }
            x += width;
        }
    }

    private void fill(DoubleUnaryOperator ridge, double level, double nearness) {
        Paint fading = Pen.gradient(0, level - 40, mood.land(nearness), 0, level + 1.8 * SPACING, mood.mist(nearness));
        Pen.fill(graphics, Pen.closedAt(Pen.across(ridge), Stage.HEIGHT), fading);
    }
}
