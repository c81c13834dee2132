package dev.bowerbird.render.drawing.bodies;

import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Pixels;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/** The Moon under sunlight, with relief that shows where the light is low and earthshine on the night side. */
public final class MoonSurface implements Globe.Surface {
    private static final int INCIDENCES = 512;
    private static final int SLANTS = 128;

    /** The light for each height of the Sun and each slant towards the viewer. */
    private static final int[] LIGHT = IntStream.range(0, INCIDENCES * SLANTS)
            .map(i -> light(Math.floorDiv(i, SLANTS) / (INCIDENCES - 1.0), i % SLANTS / (SLANTS - 1.0)))
            .toArray();

    private final Texture map;
    private final Vector sun;
    private final double middle;
    private final double cos;
    private final double sin;
    private final int sunAcrossMap;
    private final int sunUpMap;

    MoonSurface(Texture map, Vector sun, double roll) {
        this.map = map;
        this.sun = sun.times(INCIDENCES - 1);
        middle = map.width() / 2.0;
        double scale = map.width() * MoonMap.RADIUS / MoonMap.SIDE;
        cos = Math.cos(roll) * scale;
        sin = Math.sin(roll) * scale;
        double relief = 256 / MoonMap.LEVELS_PER_SLOPE / scale;
        sunAcrossMap = (int) (relief * this.sun.dot(cos, sin, 0));
        sunUpMap = (int) (relief * this.sun.dot(-sin, cos, 0));
    }

    /** Where the Sun is at a phase, for a Moon that is rolled anticlockwise by that many radians from north up. */
    public static Vector sunAt(double phase, double roll) {
        double angle = Math.toRadians(phase);
        return new Vector(Math.sin(angle) * Math.cos(roll), Math.sin(angle) * Math.sin(roll), -Math.cos(angle));
    }

    /** Lommel-Seeliger scattering, which keeps a full Moon bright to its edge. The root is the display's gamma. */
    private static int light(double incidence, double slant) {
        double scattered = 2.1 * incidence / (incidence + slant + 0.01) + 0.1 * incidence;
        double day = Math.sqrt(Ease.unit(scattered)) * Ease.unit(0.2 + incidence * 14);
        return Pixels.blend(0x1C2438, 0xFFFDF8, incidence == 0 ? 0 : (int) (256 * day));
    }

    @Override
    public int colour(double x, double y, double z) {
        return lit(ground(x, y), (int) sun.dot(x, y, z), (int) (z * (SLANTS - 1)));
    }

    /** A Moon that stays as this one lies, under a light that changes. */
    public SteadyGlobe.Shading relit(Points points, DoubleFunction<MoonSurface> atTime) {
        int[] grounds = points.colours((x, y, _) -> ground(x, y));
        return (colours, seconds) -> atTime.apply(seconds).light(points, grounds, colours);
    }

    private void light(Points points, int[] grounds, int[] colours) {
        float[] x = points.x();
        float[] y = points.y();
        float[] z = points.z();
        float sunX = (float) sun.x();
        float sunY = (float) sun.y();
        float sunZ = (float) sun.z();
        for (int i = 0; i < colours.length; i++) {
            colours[i] = lit(grounds[i], (int) (sunX * x[i] + sunY * y[i] + sunZ * z[i]), (int) (z[i] * (SLANTS - 1)));
        }
    }

    private int ground(double x, double y) {
        return Pixels.sample(map.pixels(), map.width(), middle + x * cos + y * sin, middle - y * cos + x * sin);
    }

    /** In whole numbers, since this runs for every pixel of every frame. */
    private int lit(int packed, int level, int slant) {
        int facing = ((packed >> 8 & 255) - 128) * sunAcrossMap + ((packed & 255) - 128) * sunUpMap;
        // Peaks catch the light a little way into the night, and no further.
        int reach = Math.min(32, Math.max(0, level + 32));
        int incidence = Math.min(INCIDENCES - 1, Math.max(0, level - (((facing >> 8) * slant * reach) >> 12)));
        int light = LIGHT[incidence * SLANTS + slant];
        int blueness = ((light >> 16) * (packed >>> 24)) >> 12;
        return Pixels.blend(0, light, (packed >> 16 & 255) + 1) - (blueness << 16) - (blueness >> 1 << 8);
    }
}
