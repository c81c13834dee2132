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
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.Optional;

/** The Moon's orbit from above the north pole, so anticlockwise, with the Sun to the left. */
public final class MoonOrbitScene implements Animation {
    private static final double SUN_X = -10;
    private static final double SUN_RADIUS = 170;
    private static final double EARTH_X = 590;
    private static final double EARTH_RADIUS = 104;
    private static final double MOON_RADIUS = 56;
    private static final double SWEEP = 80;
    private static final Vector NORTH = new Vector(0, 0.3, 1).unit();

    private final SkyKit kit;
    private final Diagram diagram;
    private final Decal ground;
    private final SteadyGlobe earth;
    private final Pointer earthName;
    private final Pointer moonName;
    private final double sceneSeconds;
    private final double finalPhase;
    private final double orbit;

    public MoonOrbitScene(Drawing.MoonOrbit drawing, double sceneSeconds, SkyKit kit) {
        this.kit = kit;
        this.sceneSeconds = sceneSeconds;
        finalPhase = SkyKit.angle("phase", drawing.phase());
        diagram = new Diagram(drawing.label(), kit);
        orbit = diagram.halfHeight() - MOON_RADIUS + 2;
        ground = new Decal(bounds(), this::paintGround);
        earth = diagram.spinningEarth(EARTH_X, EARTH_RADIUS, Vector.LEFT, NORTH, seconds -> 80 - 22 * seconds);
        earthName = kit.pointer("Earth", 0.3);
        moonName = kit.pointer("Moon", 1.1);
    }

    private void paintGround(Graphics2D graphics) {
        diagram.paintSun(graphics, SUN_X, SUN_RADIUS);
        Color line = Colours.faded(kit.look().second(), 0.55);
        Pen.draw(graphics, Pen.circle(EARTH_X, diagram.centreY(), orbit), line, Pen.round(3));
        for (int eighth = 0; eighth < 8; eighth++) {
            Point2D stop = position(45 * eighth);
            Ellipse2D ghost = Pen.circle(stop.getX(), stop.getY(), 15);
            Pen.fill(graphics, ghost, new Color(0x2A3048));
            Pen.fill(graphics, new Arc2D.Double(ghost.getFrame(), 90, 180, Arc2D.PIE), new Color(0xB4B8C6));
        }
        Diagram.paintAir(graphics, Diagram.air(EARTH_RADIUS), EARTH_X, diagram.centreY(), EARTH_RADIUS, Vector.LEFT);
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
        double phase = finalPhase - SWEEP * (1 - SkyKit.journey(seconds, sceneSeconds));
        ground.lay(graphics);
        diagram.paintBehind(graphics, seconds);
        for (int ray = -2; ray <= 2; ray++) {
            Diagram.ray(graphics, 175, 310 + 30 * Math.abs(ray), centreY + 84 * ray, 0.6 * seconds + 0.37 * ray);
        }
        Diagram.trail(
                graphics,
                along -> position(phase - 75 * (1 - along)),
                kit.look().accent());
        Diagram.arrow(graphics, this::position, phase + 26, kit.look().accent());

        Point2D moon = position(phase);
        Shape sightLine = new Line2D.Double(EARTH_X, centreY, moon.getX(), moon.getY());
        Pen.draw(graphics, sightLine, Colours.faded(Color.WHITE, 0.6), Pen.dashed(4, 2, 13, 22 * seconds));
        earth.paint(graphics, seconds);
        // The Moon turns once each orbit, keeping one face to Earth.
        Globe.Surface face = kit.bodies().moon(Vector.LEFT, Math.toRadians(phase), MOON_RADIUS);
        Pen.fill(graphics, Pen.circle(moon.getX(), moon.getY(), MOON_RADIUS + 2), Colours.faded(Color.WHITE, 0.35));
        diagram.paintBody(graphics, moon.getX(), moon.getY(), MOON_RADIUS, face);
        // Earth's name keeps to the side away from the Moon, whose own follows it round.
        double side = position(finalPhase - SWEEP / 2).getY() > centreY ? -1 : 1;
        earthName.paint(graphics, seconds, EARTH_X, centreY + side * (EARTH_RADIUS + 36));
        Point2D beside = position(phase - 44);
        moonName.paint(graphics, seconds, beside.getX(), beside.getY());
        diagram.paintInFront(graphics);
    }

    private Point2D position(double phase) {
        double angle = Math.toRadians(phase);
        return new Point2D.Double(EARTH_X - orbit * Math.cos(angle), diagram.centreY() + orbit * Math.sin(angle));
    }
}
