package dev.bowerbird.render.drawing.sky;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.bodies.Sun;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Noise;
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
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Point2D;

/** The Moon sliding over the Sun from the west until greatest eclipse. Lengths are in Sun radii. */
public final class SolarEclipseScene implements Animation {
    private static final double RADIUS = 232;
    private static final double PATH_SLANT = 0.35;
    private static final Color MOON = new Color(0x080A16);
    private static final Color PROMINENCE = new Color(0xFF5C7C);

    private final Tag title;
    private final double sceneSeconds;
    private final int centreY;
    private final double moonRadius;
    private final boolean total;
    private final double closest;
    private final double approach;
    private final Corona corona;
    private final Sprite disc;
    private final Pointer moonName;
    private final Pointer sunName;
    private final Sprite diamond = Sprite.glow(new Color(0xFFF6E4), 12, 150, 1);

    public SolarEclipseScene(Drawing.SolarEclipse eclipse, double sceneSeconds, SkyKit kit) {
        this.sceneSeconds = sceneSeconds;
        title = kit.title(eclipse.label());
        centreY = (int) (Stage.TOP + title.floor()) / 2;
        double magnitude = Math.max(0, SkyKit.finite("magnitude", eclipse.magnitude()));
        moonRadius = Math.clamp(SkyKit.finite("moonToSun", eclipse.moonToSun()), 0.5, 1.2);
        total = isTotal(eclipse);
        // Catalogues give a ring's magnitude as the ratio of the widths, give or take their rounding.
        boolean ring = moonRadius < 1 && magnitude >= moonRadius - 0.002;
        closest = total || ring ? 0 : 1 + moonRadius - 2 * magnitude;
        double first = Math.max(1.1, closest + 0.25);
        approach = Math.sqrt(first * first - closest * closest);
        corona = new Corona(RADIUS, total);
        moonName = kit.pointer("Moon", 0.5);
        sunName = total ? kit.pointer("Corona", Math.min(0.72 * sceneSeconds, 4.5)) : kit.pointer("Sun", 1.4);
        Noise noise = new Noise(kit.look().seed());
        disc = Sprite.of(RADIUS + 1, RADIUS + 1, (x, y) -> {
            double distance = Math.sqrt(x * x + y * y);
            int face = 0xFF000000 | Sun.face(0.985 * distance / RADIUS, noise.rough(x / 13, y / 13, 2));
            return Pixels.blend(0, face, (int) (256 * Ease.unit(RADIUS - distance)));
        });
    }

    public static boolean isTotal(Drawing.SolarEclipse eclipse) {
        return eclipse.magnitude() >= 1 && eclipse.moonToSun() >= 1;
    }

    @Override
    public Rectangle bounds() {
        // The Moon starts off to the right, and passes above the Sun's centre.
        int top = (int) Math.max(0, centreY - Math.max(Corona.REACH, RADIUS * (closest + moonRadius) + 4));
        return Stage.band(top, centreY + Corona.REACH);
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        double along = approach * Ease.unit(1 - SkyKit.journey(seconds, sceneSeconds) / 0.99);
        double moonX = along * Math.cos(PATH_SLANT) + closest * Math.sin(PATH_SLANT);
        double moonY = along * Math.sin(PATH_SLANT) - closest * Math.cos(PATH_SLANT);
        double sliver = Math.hypot(moonX, moonY) + 1 - moonRadius;
        double totality = total ? Ease.step(0.2, 0.01, sliver) : 0;

        corona.paint(graphics, Stage.CENTRE_X, centreY, angle -> uncovered(angle, moonX, moonY), totality, seconds);
        if (sliver > -0.02) {
            disc.stamp(graphics, Stage.CENTRE_X, centreY);
        }
        if (totality > 0) {
            prominences(graphics, totality);
        }
        moon(graphics, Stage.CENTRE_X + moonX * RADIUS, centreY + moonY * RADIUS, totality, seconds);
        if (total) {
            diamondRing(graphics, Ease.step(0.3, 0.1, sliver) * Ease.step(1 - moonRadius, 0.03, sliver));
        }
        if (!total || totality > 0.5) {
            double reach = RADIUS * (total ? 1.22 : 0.99);
            Point2D tip = new Point2D.Double(Stage.CENTRE_X - 0.8 * reach, centreY + 0.6 * reach);
            sunName.paint(graphics, seconds, Stage.TEXT_LEFT, title.floor() - 10, tip);
        }

        if (totality <= 0.5) {
            moonName.paint(graphics, seconds, Stage.CENTRE_X + moonX * RADIUS, centreY + (moonY - 0.4) * RADIUS);
        }
        title.paintAtFoot(graphics);
    }

    /** How bright the Sun's edge is at that angle, from how far it lies outside the Moon. */
    private double uncovered(double angle, double moonX, double moonY) {
        double clear = Math.hypot(Math.cos(angle) - moonX, Math.sin(angle) - moonY) - moonRadius;
        return 0.16 + 0.84 * Ease.step(-0.3, 0.1, clear);
    }

    /** Away from the Sun the Moon is lost in the sky's light, so there it is only hinted at. */
    private void moon(Graphics2D graphics, double x, double y, double totality, double seconds) {
        Shape moon = Pen.circle(x, y, moonRadius * RADIUS);
        if (totality > 0.9) {
            Pen.fill(graphics, moon, MOON);
        } else {
            Area overSun = new Area(moon);
            overSun.intersect(new Area(Pen.circle(Stage.CENTRE_X, centreY, RADIUS + 2)));
            Pen.fill(graphics, moon, Colours.faded(MOON, 0.6 + 0.4 * totality));
            Pen.fill(graphics, overSun, MOON);
        }
        Pen.draw(
                graphics,
                moon,
                Colours.faded(SkyKit.SUNLIGHT, 0.4 * (1 - totality)),
                Pen.dashed(3, 2, 12, 14 * seconds));
    }

    private void prominences(Graphics2D graphics, double totality) {
        for (double angle : new double[] {0.5, 0.58, 2.3, 3.9, 4.0, 5.3}) {
            double x = Stage.CENTRE_X + Math.cos(angle) * RADIUS * moonRadius;
            double y = centreY + Math.sin(angle) * RADIUS * moonRadius;
            Pen.fill(graphics, Pen.circle(x, y, 11), Colours.faded(PROMINENCE, 0.25 * totality));
            Pen.fill(
                    graphics,
                    Pen.circle(x, y, 5 + 2 * Math.sin(7 * angle)),
                    Colours.faded(PROMINENCE, 0.85 * totality));
        }
    }

    /** The last bead of sunlight, opposite the side from which the Moon came. */
    private void diamondRing(Graphics2D graphics, double strength) {
        double x = Stage.CENTRE_X - RADIUS * Math.cos(PATH_SLANT);
        double y = centreY - RADIUS * Math.sin(PATH_SLANT);
        diamond.paint(graphics, x, y, 1, strength);
        Pen.fill(graphics, Twinkles.sparkle(x, y, 130 * strength), Colours.faded(Color.WHITE, 0.8 * strength));
    }
}
