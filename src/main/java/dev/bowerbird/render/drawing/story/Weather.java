package dev.bowerbird.render.drawing.story;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Scenery;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.look.Colours;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** What moves in the air: fireflies while things are calm, which the wind scatters and turns to rain as they get worse. */
final class Weather {
    static final Rectangle BOUNDS = Stage.band(Stage.TOP, Stage.BOTTOM);

    private static final int MOTES = 34;
    private static final int DROPS = 70;
    private static final double SLANT = -0.35;

    private record Speck(double x, double y, double pace, double phase) {}

    private final double tension;
    private final double rain;
    private final Rectangle2D air;
    private final List<Speck> specks;

    Weather(Drawing.StoryScene scene, long seed) {
        tension = Ease.unit(scene.tension());
        rain = scene.scenery() == Scenery.DESERT ? 0 : Ease.step(0.6, 0.9, tension);
        air = scene.scenery() == Scenery.ROOM ? new Rectangle(300, BOUNDS.y + 50, 480, BOUNDS.height - 50) : BOUNDS;
        RandomGenerator random = new SplittableRandom(seed);
        specks = Stream.generate(() -> new Speck(
                        random.nextDouble(),
                        random.nextDouble(),
                        random.nextDouble(0.6, 1.4),
                        random.nextDouble(Math.TAU)))
                .limit(MOTES + DROPS)
                .toList();
    }

    void paint(Graphics2D graphics, double seconds) {
        specks.subList(0, MOTES).forEach(mote -> mote(graphics, mote, seconds));
        specks.subList(MOTES, MOTES + (int) (DROPS * rain)).forEach(drop -> drop(graphics, drop, seconds));
    }

    private void mote(Graphics2D graphics, Speck mote, double seconds) {
        double across = Ease.cycle(mote.x() - seconds * mote.pace() * (0.012 + 0.2 * tension * tension));
        double down = Ease.cycle(mote.y() - seconds * mote.pace() * 0.04);
        double x = air.getX() + across * air.getWidth() + 14 * Math.sin(1.3 * seconds + mote.phase());
        double y = air.getY() + down * air.getHeight();
        double light =
                fade(across) * fade(down) * (0.6 + 0.4 * Math.sin(2 * seconds + mote.phase())) * (1 - 0.5 * rain);
        Pen.fill(graphics, Pen.circle(x, y, 9 * mote.pace()), Colours.faded(Mood.LIGHT, 0.16 * light));
        Pen.fill(graphics, Pen.circle(x, y, 3.4 * mote.pace()), Colours.faded(Mood.LIGHT, light));
    }

    private void drop(Graphics2D graphics, Speck drop, double seconds) {
        double down = Ease.cycle(drop.y() + seconds * drop.pace() * 1.3);
        double across = Ease.cycle(drop.x() + SLANT * down * air.getHeight() / air.getWidth());
        double x = air.getX() + across * air.getWidth();
        double y = air.getY() + down * air.getHeight();
        double length = 22 * drop.pace();
        Shape streak = new Line2D.Double(x - SLANT * length, y - length, x + SLANT * length, y + length);
        Pen.draw(graphics, streak, Colours.faded(Mood.LIGHT, 0.4 * fade(down) * fade(across)), Pen.round(2));
    }

    /** So that nothing is seen to end at an edge. */
    private static double fade(double share) {
        return Ease.step(0.04, 0.25, Math.min(share, 1 - share));
    }
}
