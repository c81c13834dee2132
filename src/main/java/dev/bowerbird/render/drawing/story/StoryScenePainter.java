package dev.bowerbird.render.drawing.story;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Emblem;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Pixels;
import dev.bowerbird.render.drawing.canvas.Sprite;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.look.Colours;
import dev.bowerbird.render.look.Look;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** The weather of a story's scene, and its emblem, which floats in the sky within a ring that draws itself. */
public final class StoryScenePainter implements Animation {
    private static final double CENTRE_Y = 680;
    private static final double SCALE = 3.1;
    private static final double RING = 212;
    private static final int HALO = 275;

    private final Weather weather;
    private final double tension;
    private final @Nullable Sprite emblem;

    public StoryScenePainter(Drawing.StoryScene scene, Look look) {
        weather = new Weather(scene, look.seed() + Math.round(1000 * scene.tension()));
        tension = Ease.unit(scene.tension());
        emblem = scene.emblem() == Emblem.NONE ? null : glowing(scene.emblem(), Mood.at(tension));
    }

    @Override
    public Rectangle bounds() {
        return Weather.BOUNDS;
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        if (emblem != null) {
            emblem.stamp(graphics, Stage.CENTRE_X, CENTRE_Y);
            double turn = seconds * (14 + 50 * tension);
            double sweep = 320 * Ease.out(0.15 + seconds / 1.4);
            Pen.draw(graphics, arc(RING, 90 - turn, -sweep), Colours.faded(Mood.LIGHT, 0.8), Pen.round(3));
            Pen.draw(
                    graphics,
                    arc(RING + 20, 0, 360),
                    Colours.faded(Mood.LIGHT, 0.55),
                    Pen.dashed(4, 0.1, Math.TAU * (RING + 20) / 60, turn));
        }
        weather.paint(graphics, seconds);
    }

    private static Shape arc(double radius, double start, double sweep) {
        return new Arc2D.Double(
                Stage.CENTRE_X - radius, CENTRE_Y - radius, 2 * radius, 2 * radius, start, sweep, Arc2D.OPEN);
    }

    private static Sprite glowing(Emblem emblem, Mood mood) {
        BufferedImage image = Pixels.clear(2 * HALO, 2 * HALO);
        AffineTransform place = AffineTransform.getTranslateInstance(HALO, HALO);
        place.scale(SCALE, SCALE);
        Shape lines = place.createTransformedShape(Emblems.outline(emblem));
        Graphics2D graphics = Pen.on(image);
        Sprite.glow(mood.horizon(), 0, HALO, 0.9).stamp(graphics, HALO, HALO);
        for (int width = 46; width > 12; width -= 6) {
            Pen.draw(graphics, lines, Colours.faded(mood.horizon(), 0.07), Pen.round(width));
        }
        Pen.draw(graphics, lines, Mood.LIGHT, Pen.round(10));
        graphics.dispose();
        return new Sprite(image);
    }
}
