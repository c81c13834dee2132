package dev.bowerbird.render.drawing.sky;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.bodies.Globe;
import dev.bowerbird.render.drawing.bodies.MoonSurface;
import dev.bowerbird.render.drawing.bodies.Sun;
import dev.bowerbird.render.drawing.bodies.Vector;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Decal;
import dev.bowerbird.render.drawing.canvas.Distance;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Lettering;
import dev.bowerbird.render.drawing.canvas.Noise;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Pixels;
import dev.bowerbird.render.drawing.canvas.Sprite;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.drawing.canvas.Tag;
import dev.bowerbird.render.drawing.canvas.Wings;
import dev.bowerbird.render.look.Colours;
import dev.bowerbird.render.look.Look;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The Sun or the Moon crossing the dome of the sky from east to west, over far hills that fade into the backdrop. */
public final class SkyPathScene implements Animation {
    private static final double HALF_SPAN = 370;
    private static final double BODY_RADIUS = 68;
    private static final int HILLS_HALF_HEIGHT = 190;

    private final SkyKit kit;
    private final double sceneSeconds;
    private final @Nullable Double moonPhase;
    private final boolean facingNorth;
    private final Tag title;
    private final Tag rising;
    private final Tag setting;
    private final Lettering altitude;
    private final double horizon;
    private final double dome;
    private final double peak;
    private final Sprite light;
    private final Sprite hills;
    private final Decal ground;
    private final Globe globe = new Globe();

    public SkyPathScene(Drawing.SkyPath path, double sceneSeconds, SkyKit kit) {
        this.kit = kit;
        this.sceneSeconds = sceneSeconds;
        Double phase = path.moonPhase();
        moonPhase = phase == null ? null : SkyKit.angle("moonPhase", phase);
        facingNorth = path.facingNorth();
        title = kit.title(path.label());
        rising = kit.tag(path.riseLabel(), 330);
        setting = kit.tag(path.setLabel(), 330);
        double degrees = Math.clamp(SkyKit.finite("peakAltitude", path.peakAltitude()), -90, 90);
        altitude = kit.typesetter().line(degrees < 0.5 ? "" : Math.round(degrees) + "°", 60);
        horizon = title.floor() - Math.max(rising.height(), setting.height()) - 22;
        dome = horizon - Stage.TOP - BODY_RADIUS;
        peak = dome * Math.sin(Math.toRadians(Math.max(-8, degrees)));
        light = moonPhase == null
                ? Sprite.glow(new Color(0xFFB454), 56, 185, 0.95)
                : Sprite.glow(new Color(0xC8D8FF), 40, 170, 0.33 - 0.17 * Math.cos(Math.toRadians(moonPhase)));
        ground = new Decal(bounds(), graphics -> Pen.fill(graphics, arc(1), Colours.faded(Color.WHITE, 0.08)));
        hills = Sprite.of(Stage.CENTRE_X, HILLS_HALF_HEIGHT, hills(kit.look(), phase == null));
    }

    /** Its crest is 130 pixels below its top, with a glow above. */
    private static Sprite.Shader hills(Look look, boolean day) {
        Noise noise = new Noise(look.seed());
        double[] crests = IntStream.range(0, Stage.WIDTH)
                .mapToDouble(x -> 26 * noise.rough(x / 170.0, 0.5, 4))
                .toArray();
        Color land = Distance.of(look).at(0.38);
        Color glow = day ? new Color(0xFFC48A) : look.second();
        return (x, y) -> {
            double depth = y + HILLS_HALF_HEIGHT - 130 - crests[(int) (x + Stage.CENTRE_X)];
            double grain = Pixels.grain((int) (x + Stage.WIDTH * y)) / 260;
            double above = 0.6 * Math.pow(Ease.unit((y + HILLS_HALF_HEIGHT) / 140), 2);
            int sky = Pixels.premultiplied(glow.getRed(), glow.getGreen(), glow.getBlue(), above);
            double solid = Ease.unit(Ease.step(HILLS_HALF_HEIGHT, 100, y) + grain);
            int ground = Pixels.premultiplied(land.getRed(), land.getGreen(), land.getBlue(), solid);
            return Pixels.blend(sky, ground, (int) (256 * Ease.unit(depth)));
        };
    }

    @Override
    public Optional<Wings> wings() {
        Sprite.Shader land = hills(kit.look(), moonPhase == null);
        Sprite mirrored = Sprite.of(Stage.CENTRE_X, HILLS_HALF_HEIGHT, (x, y) -> land.pixel(-x, y));
        return Optional.of(new Wings(true, graphics -> {
            mirrored.stamp(graphics, Stage.CENTRE_X - Stage.WIDTH, horizon + HILLS_HALF_HEIGHT - 130);
            mirrored.stamp(graphics, Stage.CENTRE_X + Stage.WIDTH, horizon + HILLS_HALF_HEIGHT - 130);
        }));
    }

    @Override
    public Rectangle bounds() {
        return Stage.band(Stage.TOP - 120, (int) horizon + 252);
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        double progress = Ease.unit(seconds / sceneSeconds);
        // Slower about the top, where the point of the scene is.
        double along = Ease.between(0.06, 0.95, progress + 0.07 * Math.sin(Math.TAU * progress));
        ground.lay(graphics);
        paintCourse(graphics, seconds);
        Pen.draw(graphics, arc(along), kit.look().accent(), Pen.round(7));
        if (!altitude.isEmpty()) {
            Shape height = new Line2D.Double(Stage.CENTRE_X, horizon, Stage.CENTRE_X, horizon - peak);
            Pen.draw(graphics, height, Colours.faded(Color.WHITE, 0.7), Pen.round(3));
            Pen.fill(graphics, Pen.circle(Stage.CENTRE_X, horizon - peak, 9), Color.WHITE);
        }
        body(graphics, position(along));
        hills.stamp(graphics, Stage.CENTRE_X, horizon + HILLS_HALF_HEIGHT - 130);
        if (peak <= 0) {
            // Otherwise nothing would show of a body that never rises.
            paintCourse(graphics, seconds);
        }
        if (peak > 200) {
            altitude.paint(graphics, Stage.CENTRE_X + 20 + altitude.width() / 2, horizon - 0.45 * peak, Color.WHITE);
        } else {
            altitude.paint(graphics, Stage.CENTRE_X, horizon - peak - BODY_RADIUS - 50, Color.WHITE);
        }
        rising.paint(graphics, position(0).getX(), horizon + 20 + rising.height() / 2);
        setting.paint(graphics, position(1).getX(), horizon + 20 + setting.height() / 2);
        title.paintAtFoot(graphics);
    }

    private void paintCourse(Graphics2D graphics, double seconds) {
        Pen.draw(graphics, arc(1), Colours.faded(Color.WHITE, 0.65), Pen.dashed(5, 1, 16, 14 * seconds));
    }

    private void body(Graphics2D graphics, Point2D place) {
        light.stamp(graphics, place.getX(), place.getY());
        if (moonPhase == null) {
            globe.paint(
                    graphics,
                    place.getX(),
                    place.getY(),
                    BODY_RADIUS,
                    (x, y, _) -> Sun.face(Math.sqrt(x * x + y * y), 0));
            return;
        }
        double roll = facingNorth ? Math.PI : 0;
        Vector sun = MoonSurface.sunAt(moonPhase, roll);

        globe.paint(
                graphics, place.getX(), place.getY(), BODY_RADIUS, kit.bodies().moon(sun, roll, BODY_RADIUS));
    }

    private Shape arc(double until) {
        Path2D path = new Path2D.Double();
        for (int step = 0; step <= 80; step++) {
            Point2D point = position(Ease.between(-0.02, until == 1 ? 1.02 : until, step / 80.0));
            Pen.extend(path, point.getX(), point.getY());
        }
        return path;
    }

    private Point2D position(double along) {
        double across = (facingNorth ? -1 : 1) * Ease.between(2 * along - 1, -Math.cos(Math.PI * along), 0.6);
        return new Point2D.Double(Stage.CENTRE_X + HALF_SPAN * across, horizon - peak * Math.sin(Math.PI * along));
    }
}
