package dev.bowerbird.render.drawing.bodies;

import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Pixels;
import java.util.function.DoubleToIntFunction;
import java.util.stream.IntStream;

/** Earth under sunlight, with a hazy limb, a warm twilight and towns on the night side. */
public final class EarthSurface implements Globe.Surface {
    /** The tilt of Earth's axis, in radians. */
    public static final double TILT = Math.toRadians(23.44);

    private static final int HEIGHTS = 1024;
    private static final int[] DAYLIGHT = bySunHeight(EarthSurface::daylight);
    private static final int[] SKY =
            bySunHeight(height -> Pixels.blend(0x1C3C80, 0x8CD0FF, (int) (256 * Ease.step(-0.15, 0.2, height))));

    private final Texture map;
    private final Vector sun;
    private final Vector north;
    private final Vector greenwich;
    private final Vector east;

    EarthSurface(Texture map, Vector sun, Vector north, double facingLongitude) {
        this.map = map;
        this.sun = sun;
        this.north = north;
        Vector front = new Vector(1, 0, 0).cross(north).unit();
        Vector right = north.cross(front);
        double turn = Math.toRadians(facingLongitude);
        greenwich = front.times(Math.cos(turn)).plus(right.times(-Math.sin(turn)));
        east = north.cross(greenwich);
    }

    @Override
    public int colour(double x, double y, double z) {
        return lit(map.at(across(x, y, z), down(x, y, z)), light(x, y, z), haze(x, y, z));
    }

    /** The haze never adds more than the light has left room for, so no channel overflows. */
    static int lit(int ground, int light, int haze) {
        int colour = Pixels.multiply(ground, light) + haze;
        int towns = ((ground >>> 24) * (light >>> 24)) >> 8;
        return towns == 0 ? colour : Pixels.blend(colour, 0xFFD070, towns);
    }

    Texture map() {
        return map;
    }

    double across(double x, double y, double z) {
        return Ease.unit(0.5 + Pixels.angle(east.dot(x, y, z), greenwich.dot(x, y, z)) * (1 / Math.TAU));
    }

    double down(double x, double y, double z) {
        double up = north.dot(x, y, z);
        return Ease.unit(0.5 - Pixels.angle(up, Math.sqrt(Math.abs(1 - up * up))) * (1 / Math.PI));
    }

    /** The light that the ground gets and the air lets through; the top byte is how much the towns show. */
    int light(double x, double y, double z) {
        int sunlight = DAYLIGHT[sunHeight(x, y, z)];
        return (sunlight & 0xFF000000) | Pixels.blend(sunlight & 0xFFFFFF, 0, air(z));
    }

    int haze(double x, double y, double z) {
        return Pixels.blend(0, SKY[sunHeight(x, y, z)], Math.max(0, air(z) - 1));
    }

    private int sunHeight(double x, double y, double z) {
        return (int) ((sun.dot(x, y, z) + 1) * HEIGHTS / 2);
    }

    private static int air(double z) {
        return (int) (14 + 190 * (1 - z) * (1 - z));
    }

    private static int[] bySunHeight(DoubleToIntFunction colour) {
        return IntStream.rangeClosed(0, HEIGHTS)
                .map(i -> colour.applyAsInt(2.0 * i / HEIGHTS - 1))
                .toArray();
    }

    private static int daylight(double height) {
        int day = Pixels.blend(0xF0B898, 0xFFFFFF, (int) (256 * Ease.out(height / 0.45)));
        return Pixels.blend(0xFF2C3A58, day, (int) (256 * Ease.step(-0.07, 0.09, height)));
    }
}
