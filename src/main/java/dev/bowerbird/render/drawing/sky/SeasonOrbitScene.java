package dev.bowerbird.render.drawing.sky;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.bodies.EarthSurface;
import dev.bowerbird.render.drawing.bodies.Globe;
import dev.bowerbird.render.drawing.bodies.Sun;
import dev.bowerbird.render.drawing.bodies.Vector;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Decal;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Lettering;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Pointer;
import dev.bowerbird.render.drawing.canvas.Sprite;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.look.Colours;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.stream.Stream;

/** Earth's orbit from a little above. The axis always leans to the right, so June is on the left and December right. */
public final class SeasonOrbitScene implements Animation {
    private static final double ORBIT = 350;
    private static final double EARTH_RADIUS = 104;
    private static final double SUN_RADIUS = 64;
    private static final double SWEEP = 75;

    private final SkyKit kit;
    private final Diagram diagram;
    private final Sprite air = Diagram.air(EARTH_RADIUS);
    private final Decal ground;
    private final Pointer sunName;
    private final List<Lettering> months;
    private final Lettering northMark;
    private final double sceneSeconds;
    private final double finalLongitude;
    private final double elevation;
    private final Vector north;

    public SeasonOrbitScene(Drawing.SeasonOrbit drawing, double sceneSeconds, SkyKit kit) {
        this.kit = kit;
        this.sceneSeconds = sceneSeconds;
        finalLongitude = SkyKit.angle("solarLongitude", drawing.solarLongitude());
        diagram = new Diagram(drawing.label(), kit);
        elevation = Math.asin((diagram.halfHeight() - 116) / ORBIT);
        north = new Vector(Math.sin(EarthSurface.TILT), Math.cos(EarthSurface.TILT), 0).seenFromAbove(elevation);
        months = Stream.of("Mar", "Jun", "Sep", "Dec")
                .map(month -> kit.typesetter().line(month, 36))
                .toList();
        northMark = kit.typesetter().line("N", 34);
        ground = new Decal(bounds(), this::paintGround);
        sunName = kit.pointer("Sun", 0.6);
    }

    private void paintGround(Graphics2D graphics) {
        double depth = ORBIT * Math.sin(elevation);
        Shape orbit = new Ellipse2D.Double(Stage.CENTRE_X - ORBIT, diagram.centreY() - depth, 2 * ORBIT, 2 * depth);
        Pen.fill(graphics, orbit, Colours.faded(kit.look().second(), 0.09));
        Pen.draw(graphics, orbit, Colours.faded(kit.look().second(), 0.6), Pen.round(3));
        Sun.sprite(SUN_RADIUS).stamp(graphics, Stage.CENTRE_X, diagram.centreY());
    }

    @Override
    public Rectangle bounds() {
        return Stage.band(Stage.TOP - 40, Stage.BOTTOM + 50);
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        double longitude = finalLongitude - SWEEP * (1 - SkyKit.journey(seconds, sceneSeconds));
        Point2D earth = position(longitude);
        ground.lay(graphics);
        diagram.paintBehind(graphics, seconds);
        Diagram.trail(
                graphics,
                along -> position(longitude - 70 * (1 - along)),
                kit.look().accent());
        Diagram.arrow(graphics, this::position, longitude + 48, kit.look().accent());
        Point2D sun = new Point2D.Double(Stage.CENTRE_X, diagram.centreY());
        double limb = SUN_RADIUS / sun.distance(earth);
        Shape light = new Line2D.Double(
                Ease.between(sun.getX(), earth.getX(), limb),
                Ease.between(sun.getY(), earth.getY(), limb),
                earth.getX(),
                earth.getY());
        Pen.draw(graphics, light, Colours.faded(SkyKit.SUNLIGHT, 0.8), Pen.dashed(5, 16, 18, 60 * seconds));
        double side = position(finalLongitude - SWEEP / 2).getX() < sun.getX() ? 1 : -1;
        sunName.paint(graphics, seconds, sun.getX() + side * (SUN_RADIUS + 76), sun.getY());
        for (int quarter = 0; quarter < 4; quarter++) {
            marker(graphics, quarter, earth);
        }

        Vector toSun = outwards(longitude).times(-1);
        double radius = EARTH_RADIUS * (1 - 0.1 * toSun.z());
        Globe.Surface surface = kit.bodies().earth(toSun, north, 40 - 28 * seconds, EARTH_RADIUS);
        axis(graphics, earth, -1.28 * radius, 0, Color.WHITE);
        Diagram.paintAir(graphics, air, earth.getX(), earth.getY(), radius, toSun);
        diagram.paintBody(graphics, earth.getX(), earth.getY(), radius, surface);
        axis(graphics, earth, radius, 1.34 * radius, Color.WHITE);
        double markX = Math.min(Stage.TEXT_RIGHT - 16, earth.getX() + 1.4 * radius * north.x() + 26);
        northMark.paint(
                graphics, markX, Math.max(Stage.TOP + 16, earth.getY() - 1.4 * radius * north.y()), Color.WHITE);
        diagram.paintInFront(graphics);
    }

    /** A small Earth at each equinox and solstice, to show that the axis keeps its direction. */
    private void marker(Graphics2D graphics, int quarter, Point2D earth) {
        Point2D place = position(90 * quarter);
        double clear = Ease.step(130, 210, place.distance(earth));
        axis(graphics, place, -34, 34, Colours.faded(Color.WHITE, 0.7 * clear));
        Pen.fill(graphics, Pen.circle(place.getX(), place.getY(), 17), Colours.faded(SkyKit.AIR, clear));
        Lettering month = months.get(quarter);
        double x = Math.min(place.getX(), Stage.TEXT_RIGHT - 4 - month.width() / 2);
        month.paint(graphics, x, place.getY() + (quarter == 0 ? -58 : 62), Colours.faded(Color.WHITE, 0.9 * clear));
    }

    private void axis(Graphics2D graphics, Point2D centre, double from, double to, Color colour) {
        Shape line = new Line2D.Double(
                centre.getX() + from * north.x(), centre.getY() - from * north.y(),
                centre.getX() + to * north.x(), centre.getY() - to * north.y());
        Pen.draw(graphics, line, colour, Pen.round(5));
    }

    /** From the Sun to Earth, which is on the far side in March. */
    private Vector outwards(double longitude) {
        double angle = Math.toRadians(longitude);
        return new Vector(-Math.sin(angle), 0, -Math.cos(angle)).seenFromAbove(elevation);
    }

    private Point2D position(double longitude) {
        Vector outwards = outwards(longitude);
        return new Point2D.Double(Stage.CENTRE_X + ORBIT * outwards.x(), diagram.centreY() - ORBIT * outwards.y());
    }
}
