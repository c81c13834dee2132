package dev.bowerbird.render.drawing.sky;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.bodies.EarthSurface;
import dev.bowerbird.render.drawing.bodies.Globe;
import dev.bowerbird.render.drawing.bodies.Points;
import dev.bowerbird.render.drawing.bodies.SpinningEarth;
import dev.bowerbird.render.drawing.bodies.SteadyGlobe;
import dev.bowerbird.render.drawing.bodies.Vector;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Decal;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Pixels;
import dev.bowerbird.render.drawing.canvas.Pointer;
import dev.bowerbird.render.drawing.canvas.Sprite;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.drawing.canvas.Tag;
import dev.bowerbird.render.drawing.canvas.Wings;
import dev.bowerbird.render.look.Colours;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Optional;

/** The Sun, the Moon and Earth coming into line. The shadows follow the lines that touch the Sun and the body. */
public final class EclipseGeometryScene implements Animation {
    private static final double SUN_X = 50;
    private static final double SUN_RADIUS = 175;
    private static final double SWEEP = 0.5;
    private static final Color SHADE = new Color(0x03040C);
    private static final Vector LIGHT = new Vector(-1, 0, 0.22).unit();
    private static final Vector NORTH = new Vector(0, 1, 0.25).unit();

    private record Body(double x, double y, double radius) {}

    private final SkyKit kit;
    private final Diagram diagram;
    private final boolean solar;
    private final boolean fallsShort;
    private final double finalAngle;
    private final double sceneSeconds;
    private final Body earth;
    private final Decal ground;
    private final Sprite air;
    private final SteadyGlobe globe;
    private final Pointer shadowName;
    private final Tag earthName;
    private final Tag moonName;

    public EclipseGeometryScene(Drawing.EclipseGeometry drawing, double sceneSeconds, SkyKit kit) {
        this.kit = kit;
        this.sceneSeconds = sceneSeconds;
        solar = drawing.solar();
        fallsShort = solar && drawing.shadow() == Drawing.Shadow.FALLS_SHORT;
        finalAngle = switch (drawing.shadow()) {
            case HITS, FALLS_SHORT -> 0;
            case GRAZES -> 0.5;
            case MISSES -> solar ? 0.74 : 0.92;
        };
        diagram = new Diagram(drawing.label(), kit);
        earth = solar ? new Body(830, diagram.centreY(), 140) : new Body(540, diagram.centreY(), 112);

        earthName = kit.tag("Earth", 200);
        moonName = kit.tag("Moon", 200);
        shadowName = kit.pointer(solar ? "Moon's shadow" : "Earth's shadow", 1.2, "shadow", "umbra");
        ground = new Decal(bounds(), this::paintGround);
        air = Diagram.air(earth.radius());
        EarthSurface surface = kit.bodies().earth(LIGHT, NORTH, 0, earth.radius());
        globe = new SteadyGlobe(earth.x(), earth.y(), earth.radius(), points -> {
            SpinningEarth spinning = new SpinningEarth(surface, points, seconds -> 55 - 9 * seconds);
            return (colours, seconds) -> {
                spinning.colour(colours, seconds);
                if (solar) {
                    darken(points, colours, moon(seconds));
                }
            };
        });
    }

    /** Shadows only show against light, so the space between the bodies is faintly lit. */
    private void paintGround(Graphics2D graphics) {
        Sprite.of(Stage.CENTRE_X, 330, (x, y) -> {
                    double opacity = (0.3 - x / 5400) * Ease.step(330, 40, Math.abs(y));
                    return Pixels.premultiplied(
                            255, 190, 110, opacity * (0.98 + 0.04 * Pixels.grain((int) (x + Stage.WIDTH * y))));
                })
                .stamp(graphics, Stage.CENTRE_X, earth.y());
        diagram.paintSun(graphics, SUN_X, SUN_RADIUS);
        shade(graphics, earth, 1100, !solar);
    }

    private Body moon(double seconds) {
        // A near miss starts out of line too, or it would seem to have been an eclipse.
        double sweep = finalAngle == 0 ? SWEEP : 0.25 * finalAngle;
        Point2D place = orbit(finalAngle - sweep * (1 - SkyKit.journey(seconds, sceneSeconds)));
        return new Body(place.getX(), place.getY(), solar ? 54 : 46);
    }

    @Override
    public Optional<Wings> wings() {
        Sprite light = Sprite.of(Stage.CENTRE_X, 330, (x, y) -> {
            double opacity = 0.4 * Ease.step(-100, Stage.CENTRE_X, x) * Ease.step(330, 40, Math.abs(y));
            return Pixels.premultiplied(255, 190, 110, opacity);
        });
        Wings sun = diagram.sunBeyond(SUN_X, SUN_RADIUS);
        return Optional.of(new Wings(false, graphics -> {
            light.stamp(graphics, -Stage.CENTRE_X, earth.y());
            sun.painting().accept(graphics);
        }));
    }

    @Override
    public Rectangle bounds() {
        return Stage.band(diagram.centreY() - 475, diagram.centreY() + 475);
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        Body moon = moon(seconds);
        ground.lay(graphics);
        if (solar) {
            shade(graphics, moon, earth.x() - 30, true);
        }
        edges(graphics, solar ? moon : earth, seconds);

        Path2D path = new Path2D.Double();
        for (int step = -20; step <= 20; step++) {
            Point2D point = orbit(step / 24.0);
            Pen.extend(path, point.getX(), point.getY());
        }
        Pen.draw(graphics, path, Colours.faded(Color.WHITE, 0.5), Pen.dashed(4, 2, 14, 20 * seconds));
        Diagram.arrow(graphics, this::orbit, 20 / 24.0, Colours.faded(Color.WHITE, 0.8));

        Diagram.paintAir(graphics, air, earth.x(), earth.y(), earth.radius(), LIGHT);
        globe.paint(graphics, seconds);
        diagram.paintBody(graphics, moon.x(), moon.y(), moon.radius(), moonSurface(moon));

        earthName.paint(graphics, earth.x(), earth.y() + earth.radius() + 52);
        if (finalAngle == 0) {
            moonName.paint(graphics, moon.x() - (solar ? 60 : 0), moon.y() + 108);
        } else {
            // Below the Moon, its name would hide the gap that the scene is about.
            moonName.paint(graphics, moon.x() - 145, moon.y() - 10);
        }
        nameShadow(graphics, seconds, moon);
        diagram.paintInFront(graphics);
    }

    private void nameShadow(Graphics2D graphics, double seconds, Body moon) {
        if (solar) {
            double behind = moon.x() + moon.radius() + 22;
            double y = earth.y() + (moon.y() - earth.y()) * (behind - SUN_X) / (moon.x() - SUN_X);
            shadowName.paint(graphics, seconds, 450, Stage.TOP + 30, new Point2D.Double(behind, y - 8));
        } else {
            Point2D tip = new Point2D.Double(earth.x() + earth.radius() + 60, earth.y() - 30);
            shadowName.paint(graphics, seconds, 440, Stage.TOP + 60, tip);
        }
    }

    /** In line at angle 0, and above the line at greater angles. */
    private Point2D orbit(double angle) {
        double reach = solar ? (fallsShort ? 360 : 290) : 280;
        return new Point2D.Double(
                earth.x() + (solar ? -reach : reach) * Math.cos(angle), earth.y() - reach * Math.sin(angle));
    }

    private double fromSun(Body body) {
        return Math.hypot(body.x() - SUN_X, body.y() - earth.y());
    }

    private double shadowLength(Body body) {
        return fromSun(body) * body.radius() / (SUN_RADIUS - body.radius());
    }

    /** With its origin at the body, and x running away from the Sun. */
    private Graphics2D behind(Body body, Graphics2D graphics) {
        Graphics2D along = (Graphics2D) graphics.create();
        along.translate(body.x(), body.y());
        along.rotate(Math.atan2(body.y() - earth.y(), body.x() - SUN_X));
        return along;
    }

    private void shade(Graphics2D graphics, Body body, double endX, boolean explained) {
        double radius = body.radius();
        double tip = shadowLength(body);
        double length = endX - body.x();
        double spread = radius + length * (SUN_RADIUS + radius) / fromSun(body) * 0.6;
        Graphics2D along = behind(body, graphics);
        if (explained) {
            // The penumbra is drawn narrower than its tangents would make it, or it would swallow the diagram.
            Pen.fill(
                    along,
                    Pen.polygon(0, -radius, length, -spread, length, spread, 0, radius),
                    Colours.faded(SHADE, 0.3));
        }
        Pen.fill(along, Pen.polygon(0, -radius, tip, 0, 0, radius), Colours.faded(SHADE, explained ? 0.9 : 0.6));
        along.dispose();
    }

    private void edges(Graphics2D graphics, Body body, double seconds) {
        Graphics2D along = behind(body, graphics);
        for (int side : new int[] {-1, 1}) {
            Shape edge = new Line2D.Double(-fromSun(body), side * SUN_RADIUS, shadowLength(body), 0);
            Pen.draw(along, edge, Colours.faded(SkyKit.SUNLIGHT, 0.8), Pen.dashed(3.5, 22, 16, 70 * seconds));
        }
        along.dispose();
    }

    /** Puts the Moon's shadow on Earth's day side. */
    private void darken(Points points, int[] colours, Body moon) {
        double axis =
                (earth.y() - moon.y()) * (earth.x() - earth.radius() - SUN_X) / (moon.x() - SUN_X) / earth.radius();
        for (int i = 0; i < colours.length; i++) {
            double up = points.y()[i] - axis;
            if (points.x()[i] <= 0 && Math.abs(up) < 0.42) {
                double near = points.z()[i] - 0.35;
                double dark = Ease.step(0.42, 0.08, Math.sqrt(up * up + near * near * 0.5));
                colours[i] = Pixels.blend(colours[i], 0, (int) ((fallsShort ? 130 : 240) * dark));
            }
        }
    }

    private Globe.Surface moonSurface(Body moon) {
        Globe.Surface lit = kit.bodies().moon(LIGHT, 0, moon.radius());
        if (solar) {
            return lit;
        }
        Globe.Surface full = kit.bodies().moon(Vector.VIEWER, 0, moon.radius());
        double umbra = SUN_RADIUS - (SUN_RADIUS - earth.radius()) * (moon.x() - SUN_X) / (earth.x() - SUN_X);
        return (x, y, z) -> {
            double inside = Ease.step(umbra + 10, umbra - 10, Math.abs(moon.y() - y * moon.radius() - earth.y()));
            double grey = (full.colour(x, y, z) & 255) * (0.78 - 0.4 * x);
            return Pixels.blend(
                    lit.colour(x, y, z), Pixels.rgb(1.15 * grey, 0.45 * grey, 0.22 * grey), (int) (256 * inside));
        };
    }
}
