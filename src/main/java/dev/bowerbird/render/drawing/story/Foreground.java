package dev.bowerbird.render.drawing.story;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Scenery;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.look.Colours;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;

/** What a square or wide view of a story's scene needs added, since it leaves out the ground on which its people stand. */
public final class Foreground {
    private static final double KNOLL = 46;
    private static final double APART = 112;

    /** Beyond this, a room's mirror image would show slivers of two more windows. */
    private static final int CURTAIN = 80;

    private Foreground() {}

    /** Paints onto a view of the part of the design that is seen. */
    public static BufferedImage over(BufferedImage view, Drawing.StoryScene scene, Rectangle seen) {
        Mood mood = StoryBackdrop.moodOf(scene);
        Graphics2D graphics = Pen.on(view);
        graphics.translate(-seen.x, -seen.y);
        if (scene.scenery() == Scenery.ROOM) {
            Area beyond = new Area(seen);
            beyond.subtract(new Area(new Rectangle(-CURTAIN, seen.y, Stage.WIDTH + 2 * CURTAIN, seen.height)));
            Pen.fill(graphics, beyond, Room.curtainColour(mood));
        }
        if (scene.people() > 0) {
            people(graphics, scene, mood, seen);
        }
        graphics.dispose();
        return view;
    }

    /** At the sides, where the captions leave room. A square view has room for one or two on each. */
    private static void people(Graphics2D graphics, Drawing.StoryScene scene, Mood mood, Rectangle seen) {
        boolean wide = seen.x < -1;
        double feet = seen.getMaxY() - 1.6 * KNOLL;
        for (int person = 0; person < scene.people(); person++) {
            double x = wide
                    ? seen.x + 310 + 1.3 * APART * person
                    : person == 1 ? Stage.WIDTH - 150 : 190 + APART * person / 2;
            AffineTransform place = AffineTransform.getTranslateInstance(x, feet + 8);
            double size = (wide ? 1.3 : 0.9) * StoryBackdrop.stature(person);
            place.scale(size, size);
            Shape figure = place.createTransformedShape(Silhouettes.person(scene.tension(), person));
            Pen.draw(graphics, figure, Colours.faded(mood.horizon(), 0.7), Pen.round(6));
            Pen.fill(graphics, figure, mood.ground());
            Pen.fill(graphics, new Ellipse2D.Double(x - 260, feet, 520, 6 * KNOLL), mood.ground());
        }
    }
}
