package dev.bowerbird.render.drawing.sky;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.bodies.Globe;
import dev.bowerbird.render.drawing.bodies.Sun;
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
import dev.bowerbird.render.look.Colours;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Earth, from above, running into the dust that is strung out along a comet's orbit. */
public final class DustStreamScene implements Animation {
    private static final double SUN_X = 450;
    private static final double EARTH_RADIUS = 64;
    private static final double ECCENTRICITY = 0.88;

    /** The direction of the comet's nearest point to the Sun, anticlockwise from the right. */
    private static final double PERIHELION = Math.toRadians(180);

    /** The stream is drawn this far either side of perihelion, in radians, by when it has left the frame. */
    private static final double REACH = 2.72;

    private static final Color DUST = new Color(0xFFE6C0);
    private static final Color ICE = new Color(0xA8F0FF);
    private static final Vector NORTH = new Vector(0, 0.45, 1).unit();

    private record Grain(double offset, double speed, double aside, double size, Color colour) {}

    private final SkyKit kit;
    private final Diagram diagram;
    private final double sceneSeconds;
    private final double orbit;
    private final double latusRectum;
    private final Sprite air = Diagram.air(EARTH_RADIUS);
    private final Sprite coma = Sprite.glow(ICE, 5, 52, 1);
    private final Decal ground;
    private final Pointer dustName;
    private final Tag earthName;
    private final List<Grain> grains = new ArrayList<>();

    public DustStreamScene(Drawing.DustStream drawing, double sceneSeconds, SkyKit kit) {
        this.kit = kit;
        this.sceneSeconds = sceneSeconds;
        diagram = new Diagram(drawing.label(), kit);
        orbit = diagram.halfHeight() - 50;
        latusRectum = 0.72 * orbit;
        earthName = kit.tag("Earth", 200);
        RandomGenerator random = new SplittableRandom(kit.look().seed());
        for (int i = 0; i < 600; i++) {
            Color colour = Colours.faded(i % 3 == 0 ? kit.look().second() : DUST, random.nextDouble(0.4, 1));
            grains.add(new Grain(
                    random.nextDouble(),
                    random.nextDouble(0.018, 0.03),
                    Math.clamp(random.nextGaussian(), -2.4, 2.4),
                    2.6 + 3.4 * Math.pow(random.nextDouble(), 4),
                    colour));
        }
        ground = new Decal(bounds(), this::paintGround);
        dustName = kit.pointer("Trail of dust", 1, "dust", "debris", "trail", "stream");
    }

    private void paintGround(Graphics2D graphics) {
        Sprite.of(Stage.CENTRE_X, bounds().height / 2.0, (x, y) -> haze(x + Stage.CENTRE_X - SUN_X, -y))
                .stamp(graphics, Stage.CENTRE_X, diagram.centreY());
        Pen.draw(graphics, Pen.circle(SUN_X, diagram.centreY(), orbit), Colours.faded(SkyKit.AIR, 0.7), Pen.round(3));
        Sun.sprite(46).stamp(graphics, SUN_X, diagram.centreY());
    }

    private int haze(double x, double y) {
        double distance = Math.sqrt(x * x + y * y);
        double towardsPerihelion = x * Math.cos(PERIHELION) + y * Math.sin(PERIHELION);
        double off = (distance + ECCENTRICITY * towardsPerihelion - latusRectum) / (0.19 * latusRectum);
        return Math.abs(off) > 3 ? 0 : Pixels.premultiplied(255, 214, 170, 0.27 * Math.exp(-off * off));
    }

    @Override
    public Rectangle bounds() {
        return Stage.band(diagram.centreY() - 500, diagram.centreY() + 500);
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        int centreY = diagram.centreY();
        double crossing = PERIHELION + Math.acos((latusRectum / orbit - 1) / ECCENTRICITY);
        double angle = crossing - 1.15 * (1 - SkyKit.journey(seconds, sceneSeconds));
        ground.lay(graphics);
        for (Grain grain : grains) {
            Point2D place = onStream(Ease.cycle(grain.offset() + grain.speed() * seconds), grain.aside());
            Pen.fill(
                    graphics,
                    new Rectangle2D.Double(place.getX(), place.getY(), grain.size(), grain.size()),
                    grain.colour());
        }

        comet(graphics, onStream(0.66 + 0.1 * Ease.unit(seconds / sceneSeconds), 0));

        Diagram.trail(graphics, along -> around(angle - 1.1 * (1 - along), orbit), SkyKit.AIR);
        Diagram.arrow(graphics, ahead -> around(ahead, orbit), angle + 0.46, SkyKit.AIR);
        Point2D earth = around(angle, orbit);
        Vector toSun = new Vector(-Math.cos(angle), -Math.sin(angle), 0);
        Globe.Surface surface = kit.bodies().earth(toSun, NORTH, 20 - 30 * seconds, EARTH_RADIUS);
        Diagram.paintAir(graphics, air, earth.getX(), earth.getY(), EARTH_RADIUS, toSun);
        diagram.paintBody(graphics, earth.getX(), earth.getY(), EARTH_RADIUS, surface);
        earthName.paint(graphics, earth.getX() - 150, earth.getY() - 24);
        dustName.paint(graphics, seconds, Stage.TEXT_RIGHT, centreY, onStream(0.17, -1));
        diagram.paintInFront(graphics);
    }

    /** Its tail points away from the Sun, whichever way it is going. */
    private void comet(Graphics2D graphics, Point2D place) {
        Graphics2D away = (Graphics2D) graphics.create();
        away.translate(place.getX(), place.getY());
        away.rotate(Math.atan2(place.getY() - diagram.centreY(), place.getX() - SUN_X));
        for (int layer = 1; layer <= 6; layer++) {
            Pen.fill(
                    away,
                    Pen.polygon(
                            0,
                            -2 * layer,
                            60 + 12 * layer,
                            -4 * layer,
                            90 + 26 * layer,
                            0,
                            60 + 12 * layer,
                            4 * layer,
                            0,
                            2 * layer),
                    Colours.faded(ICE, 0.13));
        }
        coma.paint(away, 0, 0, 1, 1);
        Pen.fill(away, Pen.circle(0, 0, 9), Color.WHITE);
        away.dispose();
    }

    /** Dust goes clockwise, against Earth, and fastest near the Sun. {@code along} runs from 0 to 1. */
    private Point2D onStream(double along, double aside) {
        double stretch = 2.2;
        double anomaly = -REACH * Math.atan(stretch * (2 * along - 1)) / Math.atan(stretch);
        double distance = latusRectum * (1 + 0.09 * aside) / (1 + ECCENTRICITY * Math.cos(anomaly));
        return around(PERIHELION + anomaly, distance);
    }

    private Point2D around(double angle, double distance) {
        return new Point2D.Double(SUN_X + distance * Math.cos(angle), diagram.centreY() - distance * Math.sin(angle));
    }
}
