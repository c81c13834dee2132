package dev.bowerbird.render.drawing.sky;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.bodies.Globe;
import dev.bowerbird.render.drawing.bodies.SteadyGlobe;
import dev.bowerbird.render.drawing.bodies.Vector;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Decal;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Pointer;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.drawing.canvas.Wings;
import dev.bowerbird.render.look.Colours;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Optional;

/** The oceans' bulge from above the north pole, much enlarged, as the Moon comes round to a phase. */
public final class TidesScene implements Animation {
    private static final double SUN_X = -10;
    private static final double SUN_RADIUS = 170;
    private static final double EARTH_X = 590;
    private static final double EARTH_RADIUS = 96;
    private static final double MOON_RADIUS = 42;
    private static final double MEAN_SEA = 134;
    private static final double LUNAR_TIDE = 22;
    private static final double SOLAR_TIDE = 0.46 * LUNAR_TIDE;
    private static final Color WATER = new Color(0x2E9BFF);
    private static final Vector NORTH = new Vector(0, 0.3, 1).unit();

    private final SkyKit kit;
    private final Diagram diagram;
    private final Decal ground;
    private final SteadyGlobe earth;
    private final Pointer high;
    private final Pointer low;
    private final double sceneSeconds;
    private final double finalPhase;

    public TidesScene(Drawing.Tides tides, double sceneSeconds, SkyKit kit) {
        this.kit = kit;
        this.sceneSeconds = sceneSeconds;
        finalPhase = SkyKit.angle("phase", tides.phase());
        diagram = new Diagram(tides.label(), kit);
        ground = new Decal(bounds(), graphics -> {
            diagram.paintSun(graphics, SUN_X, SUN_RADIUS);
            Shape path = Pen.circle(EARTH_X, diagram.centreY(), orbit());
            Pen.draw(graphics, path, Colours.faded(Color.WHITE, 0.3), Pen.round(3));
        });
        earth = diagram.spinningEarth(EARTH_X, EARTH_RADIUS, Vector.LEFT, NORTH, seconds -> 80 - 22 * seconds);
        high = kit.pointer("High tide", 0.7, "high", "bulge", "bulges");
        low = kit.pointer("Low tide", 1.7, "low");
    }

    private double orbit() {
        return diagram.halfHeight() - MOON_RADIUS;
    }

    @Override
    public Optional<Wings> wings() {
        return Optional.of(diagram.sunBeyond(SUN_X, SUN_RADIUS));
    }

    @Override
    public Rectangle bounds() {
        return Stage.band(diagram.centreY() - 460, diagram.centreY() + 460);
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        int centreY = diagram.centreY();

        // A quarter of an orbit takes the tide from one extreme to the other.
        double phase = finalPhase - 90 * (1 - SkyKit.journey(seconds, sceneSeconds));
        ground.lay(graphics);
        diagram.paintBehind(graphics, seconds);

        Shape ocean = ocean(phase);
        Pen.fill(graphics, ocean, Colours.faded(WATER, 0.6));
        Pen.draw(graphics, ocean, Colours.mix(WATER, Color.WHITE, 0.6), Pen.round(4));
        Shape level = Pen.circle(EARTH_X, centreY, MEAN_SEA);
        Pen.draw(graphics, level, Colours.faded(Color.WHITE, 0.55), Pen.dashed(3, 2, 12, 14 * seconds));
        earth.paint(graphics, seconds);

        Point2D moon = towards(phase, orbit());
        Globe.Surface face = kit.bodies().moon(Vector.LEFT, Math.toRadians(phase), MOON_RADIUS);
        Pen.fill(graphics, Pen.circle(moon.getX(), moon.getY(), MOON_RADIUS + 2), Colours.faded(Color.WHITE, 0.35));
        diagram.paintBody(graphics, moon.getX(), moon.getY(), MOON_RADIUS, face);
        // The sea is highest where the two bodies' tides add up to the most: near the Moon's line, but not on it.
        double doubled = 2 * Math.toRadians(phase);
        double lag = Math.atan2(SOLAR_TIDE * Math.sin(doubled), LUNAR_TIDE + SOLAR_TIDE * Math.cos(doubled)) / 2;
        double farBulge = phase + 180 - Math.toDegrees(lag);
        name(graphics, seconds, high, farBulge, phase);
        name(graphics, seconds, low, farBulge + 90, phase);
        diagram.paintInFront(graphics);
    }

    private void name(Graphics2D graphics, double seconds, Pointer name, double direction, double phase) {
        Point2D place = towards(direction + 22, orbit() + 60);
        double y = Math.min(place.getY(), diagram.centreY() + diagram.halfHeight() - 30);
        name.paint(graphics, seconds, place.getX(), y, towards(direction, sea(direction, phase) + 4));
    }

    /** Each body raises the sea both beneath it and on the far side. */
    private static double sea(double direction, double phase) {
        return MEAN_SEA
                + LUNAR_TIDE * Math.cos(2 * Math.toRadians(direction - phase))
                + SOLAR_TIDE * Math.cos(2 * Math.toRadians(direction));
    }

    private Shape ocean(double phase) {
        Path2D outline = new Path2D.Double();
        for (int direction = 0; direction < 360; direction += 3) {
            Point2D point = towards(direction, sea(direction, phase));
            Pen.extend(outline, point.getX(), point.getY());
        }
        outline.closePath();
        return outline;
    }

    /** Directions are in degrees, anticlockwise from the Sun. */
    private Point2D towards(double direction, double distance) {
        double angle = Math.toRadians(direction);
        return new Point2D.Double(EARTH_X - distance * Math.cos(angle), diagram.centreY() + distance * Math.sin(angle));
    }
}
