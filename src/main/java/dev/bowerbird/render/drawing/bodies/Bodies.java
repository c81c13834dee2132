package dev.bowerbird.render.drawing.bodies;

import org.jspecify.annotations.Nullable;

/** The maps of the Moon and Earth, each made when it is first needed and then kept for every video. */
public final class Bodies {
    private static @Nullable Texture moon;
    private static @Nullable Texture earth;

    /**
     * The Moon's near side, lit from that direction.
     *
     * @param roll radians anticlockwise from north up
     * @param radius about how large it will be painted, in pixels
     */
    public MoonSurface moon(Vector sun, double roll, double radius) {
        return new MoonSurface(moonMap().atLeast(1.6 * radius), sun, roll);
    }

    /**
     * Earth, lit from that direction.
     *
     * @param facingLongitude the meridian that faces the viewer, in degrees east; it falls as Earth turns
     */
    public EarthSurface earth(Vector sun, Vector north, double facingLongitude, double radius) {
        return new EarthSurface(earthMap().atLeast(4 * radius), sun, north, facingLongitude);
    }

    private static synchronized Texture moonMap() {
        if (moon == null) {
            moon = Texture.of(new MoonMap().make(), MoonMap.SIDE, MoonMap.SIDE);
        }
        return moon;
    }

    private static synchronized Texture earthMap() {
        if (earth == null) {
            earth = Texture.of(new EarthMap().make(), EarthMap.WIDTH, EarthMap.HEIGHT);
        }
        return earth;
    }
}
