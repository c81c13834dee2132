package dev.bowerbird.render.drawing.sky;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.bodies.EarthSurface;
import dev.bowerbird.render.drawing.bodies.SteadyGlobe;
import dev.bowerbird.render.drawing.bodies.Vector;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Decal;
import dev.bowerbird.render.drawing.canvas.Lettering;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Pointer;
import dev.bowerbird.render.drawing.canvas.Sprite;
import dev.bowerbird.render.drawing.canvas.Stage;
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

/** Earth from the plane of its orbit, with the Sun to the left. At an equinox the axis leans along the line of sight. */
public final class EarthTiltScene implements Animation {
    private static final double SUN_X = -20;
    private static final double SUN_RADIUS = 170;
    private static final double EARTH_X = 540;
    private static final double POLAR_CIRCLE = Math.PI / 2 - EarthSurface.TILT;

    private final SkyKit kit;
    private final Diagram diagram;
    private final Decal ground;
    private final SteadyGlobe earth;
    private final Shape equator;
    private final Path2D circles = new Path2D.Float();
    private final Pointer equatorName;
    private final Vector north;
    private final double radius;
    private final Lettering northMark;
    private final Lettering southMark;
    private final Pointer northernDays;
    private final Pointer southernDays;

    public EarthTiltScene(Drawing.EarthTilt drawing, SkyKit kit) {
        this.kit = kit;
        diagram = new Diagram(drawing.label(), kit);
        double longitude = Math.toRadians(SkyKit.angle("solarLongitude", drawing.solarLongitude()));
        double lean = Math.sin(EarthSurface.TILT);
        north = new Vector(-lean * Math.sin(longitude), Math.cos(EarthSurface.TILT), lean * Math.cos(longitude));
        radius = diagram.halfHeight() - 30;
        earth = diagram.spinningEarth(EARTH_X, radius, Vector.LEFT, north, seconds -> 75 - 13 * seconds);
        ground = new Decal(bounds(), graphics -> {
            diagram.paintSun(graphics, SUN_X, SUN_RADIUS);
            Sprite.glow(SkyKit.AIR, 0.96 * radius, 1.24 * radius, 0.85)
                    .stamp(graphics, EARTH_X - 0.045 * radius, diagram.centreY());
        });
        equator = parallel(0);
        for (double latitude : new double[] {EarthSurface.TILT, -EarthSurface.TILT, POLAR_CIRCLE, -POLAR_CIRCLE}) {
            circles.append(Pen.dashed(2.5, 9, 11, 0).createStrokedShape(parallel(latitude)), false);
        }
        equatorName = kit.pointer("Equator", 2);
        northMark = kit.typesetter().line("N", 40);
        southMark = kit.typesetter().line("S", 40);
        northernDays = kit.pointer(days(-north.x()), 0.4, "north", "northern");
        southernDays = kit.pointer(days(north.x()), 1.1, "south", "southern");
    }

    /** Said only well away from the equinoxes, where it is plainly so. */
    private static String days(double leanToSun) {
        return leanToSun > 0.2 ? "Long days" : leanToSun < -0.2 ? "Short days" : "";
    }

    @Override
    public Optional<Wings> wings() {
        return Optional.of(diagram.sunBeyond(SUN_X, SUN_RADIUS));
    }

    @Override
    public Rectangle bounds() {
        return new Rectangle(0, diagram.centreY() - 460, 900, 920);
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        int centreY = diagram.centreY();
        ground.lay(graphics);
        for (int ray = -2; ray <= 2; ray++) {
            double height = 0.42 * ray * radius;
            double surface = EARTH_X - Math.sqrt(radius * radius - height * height);
            Diagram.ray(graphics, 155, surface - 12, centreY + height, 0.6 * seconds + 0.37 * ray);
        }

        pole(graphics, north.z() < 0 ? north : north.times(-1));
        earth.paint(graphics, seconds);
        pole(graphics, north.z() < 0 ? north.times(-1) : north);

        Pen.draw(graphics, equator, kit.look().accent(), Pen.round(4));
        Pen.fill(graphics, circles, Colours.faded(Color.WHITE, 0.6));
        double tipX = (radius + 30) * north.x();
        double tipY = Math.min(diagram.halfHeight() - 20, (radius + 30) * north.y());
        northMark.paint(graphics, EARTH_X + tipX - 40, centreY - tipY, Color.WHITE);
        southMark.paint(graphics, EARTH_X - tipX + 40, centreY + tipY, Color.WHITE);
        northernDays.paint(graphics, seconds, Stage.TEXT_RIGHT, centreY - 0.62 * radius);
        southernDays.paint(graphics, seconds, Stage.TEXT_RIGHT, centreY + 0.62 * radius);
        Vector west = north.cross(Vector.VIEWER).unit().times(-1);
        Point2D onEquator = onScreen(west.times(0.8).plus(north.cross(west).times(0.6)));
        equatorName.paint(graphics, seconds, Stage.TEXT_LEFT + 130, centreY + 0.95 * radius, onEquator);
        diagram.paintInFront(graphics);
    }

    private void pole(Graphics2D graphics, Vector direction) {
        Shape line = new Line2D.Double(onScreen(direction), onScreen(direction.times(1 + 52 / radius)));
        Pen.draw(graphics, line, Color.WHITE, Pen.round(7));
    }

    /** The near half of a circle of latitude. */
    private Shape parallel(double latitude) {
        Vector side = north.cross(Vector.VIEWER).unit();
        Vector back = north.cross(side);
        Path2D path = new Path2D.Double();
        for (int step = 0; step <= 180; step++) {
            double angle = Math.TAU * step / 180;
            Vector round = back.times(Math.cos(angle)).plus(side.times(Math.sin(angle)));
            Vector point = north.times(Math.sin(latitude)).plus(round.times(Math.cos(latitude)));
            if (point.z() >= 0) {
                Point2D place = onScreen(point);
                Pen.extend(path, place.getX(), place.getY());
            }
        }
        return path;
    }

    private Point2D onScreen(Vector point) {
        return new Point2D.Double(EARTH_X + radius * point.x(), diagram.centreY() - radius * point.y());
    }
}
