package dev.bowerbird.render.drawing.sky;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Decal;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Sprite;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.drawing.canvas.Tag;
import dev.bowerbird.render.look.Colours;
import dev.bowerbird.render.look.Look;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Meteors that all fly straight away from one point. Those that start near it are short, being seen end on. */
public final class RadiantScene implements Animation {
    static final double RADIANT_X = Stage.CENTRE_X;
    static final double RADIANT_Y = 640;

    private static final double SECONDS_APART = 0.11;
    private static final double LIFE_SECONDS = 1.5;
    private static final Stroke GUIDE = new BasicStroke(1.5f);
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
    private static final List<Color> TINTS = List.of(new Color(0x9CFFD8), new Color(0xB4D4FF), new Color(0xFFD9A0));

    private final Look look;
    private final Tag name;
    private final Sprite head = Sprite.glow(Color.WHITE, 2, 40, 0.9);
    private final Decal haze;

    public RadiantScene(Drawing.Radiant radiant, SkyKit kit) {
        look = kit.look();
        name = kit.title(radiant.label());
        haze = new Decal(
                Pen.circle(RADIANT_X, RADIANT_Y, 200).getBounds(),
                graphics -> Sprite.glow(look.second(), 0, 200, 0.4).stamp(graphics, RADIANT_X, RADIANT_Y));
    }

    @Override
    public Rectangle bounds() {
        return Stage.band(100, 1260);
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        haze.lay(graphics);
        long newest = (long) (seconds / SECONDS_APART);
        for (long number = newest - (long) (LIFE_SECONDS / SECONDS_APART) - 1; number <= newest; number++) {
            meteor(graphics, number, (seconds - number * SECONDS_APART) / LIFE_SECONDS);
        }
        double pulse = Ease.cycle(seconds / 2);
        Color fading = Colours.faded(look.accent(), 0.5 * Math.sin(Math.PI * pulse) * (1 - pulse));
        Pen.draw(graphics, Pen.circle(RADIANT_X, RADIANT_Y, 46 + 60 * pulse), fading, Pen.round(3));
        Pen.draw(
                graphics,
                Pen.circle(RADIANT_X, RADIANT_Y, 46),
                look.accent(),
                Pen.dashed(5, 22, Math.TAU * 46 / 8 - 22, 16 * seconds));
        Pen.fill(graphics, Twinkles.sparkle(RADIANT_X, RADIANT_Y, 24), Color.WHITE);
        name.paint(graphics, RADIANT_X, RADIANT_Y + 76 + name.height() / 2);
    }

    private void meteor(Graphics2D graphics, long number, double age) {
        RandomGenerator random = new SplittableRandom(look.seed() * 31 + number);
        double heading = number * GOLDEN_ANGLE + random.nextDouble(0.5);
        double start = random.nextDouble(110, 260);
        double room = (Math.sin(heading) < 0 ? 490 : 570) / Math.max(0.75, Math.abs(Math.sin(heading)));
        double end = Math.min(room, start * random.nextDouble(2.8, 3.8));
        double size = Math.floorMod(number, 5) == 0 ? 1.9 : random.nextDouble(0.85, 1.3);
        Color tint = TINTS.get(random.nextInt(TINTS.size()));

        double front = Ease.between(start, end, Ease.glide(age / 0.75));
        double back = Ease.between(start, end, 0.35 * age * age * age);
        double glow = Ease.step(0, 0.12, age) * Ease.step(1, 0.5, age);
        if (glow < 0.01 || front - back < 2) {
            return;
        }
        Graphics2D along = (Graphics2D) graphics.create();
        along.translate(RADIANT_X, RADIANT_Y);
        along.rotate(heading);
        Shape guide = new Line2D.Double(60, 0, front, 0);
        Pen.draw(along, guide, Colours.faded(tint, 0.14 * glow), GUIDE);
        streak(along, back, front, 11 * size, Colours.faded(tint, 0.14 * glow));
        streak(along, Ease.between(back, front, 0.2), front, 5.5 * size, Colours.faded(tint, 0.55 * glow));
        streak(along, Ease.between(back, front, 0.45), front, 2.6 * size, Colours.faded(Color.WHITE, glow));
        head.paint(along, front - 4, 0, 0.6 * size, glow * Ease.step(0.8, 0.5, age));
        along.dispose();
    }

    private static void streak(Graphics2D graphics, double back, double front, double halfWidth, Color colour) {
        Path2D drop = new Path2D.Double();
        drop.moveTo(back, 0);
        drop.lineTo(front - halfWidth, -halfWidth);
        drop.quadTo(front + 2 * halfWidth, 0, front - halfWidth, halfWidth);
        drop.closePath();
        Pen.fill(graphics, drop, colour);
    }
}
