package dev.bowerbird.render.drawing.sky;

import dev.bowerbird.render.drawing.bodies.EarthSurface;
import dev.bowerbird.render.drawing.bodies.Globe;
import dev.bowerbird.render.drawing.bodies.SpinningEarth;
import dev.bowerbird.render.drawing.bodies.SteadyGlobe;
import dev.bowerbird.render.drawing.bodies.Sun;
import dev.bowerbird.render.drawing.bodies.Vector;
import dev.bowerbird.render.drawing.canvas.Decal;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Lettering;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Sprite;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.drawing.canvas.Tag;
import dev.bowerbird.render.drawing.canvas.Wings;
import dev.bowerbird.render.look.Colours;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** What every diagram in space has: stars, a title, and the note that it is not to scale. */
final class Diagram {
    private static final Color SUN_INK = new Color(0x6B3200);

    private final Tag title;
    private final Decal note;
    private final Twinkles twinkles;
    private final SkyKit kit;
    private final Globe globe = new Globe();

    Diagram(@Nullable String label, SkyKit kit) {
        this.kit = kit;
        title = kit.title(label);
        Lettering words = kit.typesetter().line("not to scale", 28);
        note = new Decal(
                new Rectangle(Stage.TEXT_LEFT, Stage.TOP, (int) words.width() + 16, 40),
                graphics -> words.paint(
                        graphics,
                        Stage.TEXT_LEFT + 8 + words.width() / 2,
                        Stage.TOP + 18,
                        Colours.faded(Color.WHITE, 0.75)));
        twinkles = new Twinkles(
                Stage.band(Stage.TOP + 50, Stage.BOTTOM), kit.look().seed());
    }

    int centreY() {
        return (int) (Stage.TOP + title.floor()) / 2;
    }

    double halfHeight() {
        return centreY() - Stage.TOP;
    }

    void paintBehind(Graphics2D graphics, double seconds) {
        twinkles.paint(graphics, seconds);
    }

    void paintInFront(Graphics2D graphics) {
        note.stamp(graphics);
        title.paintAtFoot(graphics);
    }

    void paintBody(Graphics2D graphics, double x, double y, double radius, Globe.Surface surface) {
        globe.paint(graphics, x, y, radius, surface);
    }

    /** The glow of Earth's air, for behind a globe of that radius. */
    static Sprite air(double radius) {
        return Sprite.glow(SkyKit.AIR, 0.96 * radius, 1.32 * radius, 0.85);
    }

    /** The air glows most on the side towards the Sun. */
    static void paintAir(Graphics2D graphics, Sprite air, double x, double y, double radius, Vector sun) {
        air.stamp(graphics, x + 0.06 * radius * sun.x(), y - 0.06 * radius * sun.y());
    }

    /** @param facing the meridian that faces the viewer at each time */
    SteadyGlobe spinningEarth(double x, double radius, Vector sun, Vector north, DoubleUnaryOperator facing) {
        EarthSurface surface = kit.bodies().earth(sun, north, 0, radius);
        return new SteadyGlobe(x, centreY(), radius, points -> new SpinningEarth(surface, points, facing));
    }

    /** The rest of that Sun. */
    Wings sunBeyond(double x, double radius) {
        Sprite sun = Sun.sprite(radius);
        return new Wings(false, graphics -> sun.stamp(graphics, x, centreY()));
    }

    /** The Sun at the left edge, with its name on it. */
    void paintSun(Graphics2D graphics, double x, double radius) {
        Sun.sprite(radius).stamp(graphics, x, centreY());
        Lettering name = kit.typesetter().line("Sun", 44);
        name.paintFlat(graphics, Math.max(x + 60, Stage.TEXT_LEFT + 2 + name.width() / 2), centreY(), SUN_INK);
    }

    /** A line along a path that brightens and thickens towards its end, at 1. */
    static void trail(Graphics2D graphics, DoubleFunction<Point2D> path, Color colour) {
        int pieces = 28;
        for (int piece = 0; piece < pieces; piece++) {
            double along = (piece + 1.0) / pieces;
            Shape line = new Line2D.Double(path.apply(piece / (double) pieces), path.apply(along));
            Stroke stroke = new BasicStroke((float) (3 + 6 * along), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND);
            Pen.draw(graphics, line, Colours.faded(colour, along), stroke);
        }
    }

    /** An arrowhead on a path, pointing the way that its parameter grows. */
    static void arrow(Graphics2D graphics, DoubleFunction<Point2D> path, double at, Color colour) {
        Point2D here = path.apply(at);
        Point2D next = path.apply(at + 0.001);
        double heading = Math.atan2(next.getY() - here.getY(), next.getX() - here.getX());
        Pen.fill(graphics, Pen.arrowhead(here.getX(), here.getY(), heading, 19), colour);
    }

    /** A pulse of light that runs to the right, again and again. */
    static void ray(Graphics2D graphics, double fromX, double toX, double y, double turns) {
        double progress = Ease.cycle(turns);
        double head = Ease.between(fromX + 20, toX, progress);
        double tail = Math.max(fromX, head - 120);
        Color light = Colours.faded(SkyKit.SUNLIGHT, Ease.step(0, 0.2, progress) * Ease.step(1, 0.85, progress));
        Pen.draw(graphics, new Line2D.Double(fromX, y, toX, y), Colours.faded(SkyKit.SUNLIGHT, 0.16), Pen.round(2));
        Pen.fill(graphics, Pen.polygon(tail, y, head, y - 3, head, y + 3), light);
        Pen.fill(graphics, Pen.arrowhead(head, y, 0, 14), light);
    }
}
