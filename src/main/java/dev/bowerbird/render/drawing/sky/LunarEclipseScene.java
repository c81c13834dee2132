package dev.bowerbird.render.drawing.sky;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.bodies.MoonSurface;
import dev.bowerbird.render.drawing.bodies.Points;
import dev.bowerbird.render.drawing.bodies.SteadyGlobe;
import dev.bowerbird.render.drawing.bodies.Vector;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Pixels;
import dev.bowerbird.render.drawing.canvas.Pointer;
import dev.bowerbird.render.drawing.canvas.Stage;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.stream.IntStream;

/** Earth's shadow crossing the full Moon from the east. Lengths are in Moon radii. */
public final class LunarEclipseScene implements Animation {
    private static final double UMBRA = 2.68;
    private static final double PENUMBRA = 4.7;
    private static final double PATH_SLANT = 0.3;
    private static final int STEPS_PER_RADIUS = 200;

    private final CloseUp closeUp;
    private final double sceneSeconds;
    private final double closest;
    private final double approach;
    private final SteadyGlobe globe;
    private final Pointer shadowName;

    public LunarEclipseScene(Drawing.LunarEclipse eclipse, double sceneSeconds, SkyKit kit) {
        this.sceneSeconds = sceneSeconds;

        closeUp = new CloseUp(eclipse.label(), kit);
        double magnitude = SkyKit.finite("umbralMagnitude", eclipse.umbralMagnitude());
        closest = Math.clamp(UMBRA + 1 - 2 * magnitude, 0, PENUMBRA + 1);
        double first = Math.max(UMBRA + 0.5, closest + 0.75);
        approach = Math.sqrt(first * first - closest * closest);
        MoonSurface moon = kit.bodies().moon(Vector.VIEWER, 0, closeUp.radius());
        globe = closeUp.globe(points -> {
            int[] full = points.colours(moon);
            return (colours, seconds) -> shade(points, full, colours, shadow(seconds));
        });
        shadowName = kit.pointer(magnitude > 0 ? "Earth's shadow" : "Faint outer shadow", 1.2, "shadow");
    }

    /** Inside the umbra only sunlight bent and reddened by Earth's air is left, and least of it at the centre. */
    private static int light(double distance, double adapted) {
        double edge = Math.pow(Ease.unit(distance / UMBRA), 3.5);
        int copper = Pixels.rgb(adapted * (122 + 150 * edge), adapted * (36 + 130 * edge), adapted * (28 + 72 * edge));
        double sunlit =
                255 * (0.42 + 0.58 * Math.sin(Math.PI / 2 * Ease.unit((distance - UMBRA) / (PENUMBRA - UMBRA))));
        int grey = Pixels.rgb(16 + 0.94 * sunlit, sunlit, sunlit);
        return Pixels.blend(copper, grey, (int) (256 * Ease.step(UMBRA - 0.12, UMBRA + 0.18, distance)));
    }

    @Override
    public Rectangle bounds() {
        return new Rectangle(CloseUp.BOUNDS);
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        closeUp.paint(graphics, seconds, globe);
        // The arrow ends on the Moon, as deep in the shadow as it can.
        Point2D shadow = shadow(seconds);
        double inwards = closeUp.radius() * Math.min(1, 0.8 / shadow.distance(0, 0));
        Point2D tip = new Point2D.Double(
                Stage.CENTRE_X + inwards * shadow.getX(), closeUp.centreY() - inwards * shadow.getY());
        shadowName.paint(graphics, seconds, Stage.TEXT_LEFT, Stage.TOP, tip);
    }

    /** Its centre, to the right of the Moon's and above it. */
    private Point2D shadow(double seconds) {
        double along = -approach * (1 - SkyKit.journey(seconds, sceneSeconds));
        return new Point2D.Double(
                along * Math.cos(PATH_SLANT) - closest * Math.sin(PATH_SLANT),
                along * Math.sin(PATH_SLANT) + closest * Math.cos(PATH_SLANT));
    }

    private static void shade(Points points, int[] full, int[] colours, Point2D shadow) {
        // The eye opens up as the last direct sunlight goes, so the copper seems to brighten.
        double adapted = Ease.between(0.42, 1.05, Ease.step(UMBRA - 0.3, UMBRA - 1.05, shadow.distance(0, 0)));
        int[] light = IntStream.range(0, 8 * STEPS_PER_RADIUS)
                .map(step -> light(step / (double) STEPS_PER_RADIUS, adapted))
                .toArray();
        float shadowX = (float) shadow.getX();
        float shadowY = (float) shadow.getY();
        for (int i = 0; i < colours.length; i++) {
            float across = points.x()[i] - shadowX;
            float up = points.y()[i] - shadowY;
            float distance = (float) Math.sqrt(across * across + up * up);
            colours[i] = Pixels.multiply(full[i], light[(int) (distance * STEPS_PER_RADIUS)]);
        }
    }
}
