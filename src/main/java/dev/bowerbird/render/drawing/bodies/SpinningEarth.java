package dev.bowerbird.render.drawing.bodies;

import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Pixels;
import java.util.function.DoubleUnaryOperator;

/** An Earth that stays put and only turns. */
public final class SpinningEarth implements SteadyGlobe.Shading {
    private final Texture map;
    private final DoubleUnaryOperator facing;
    private final int span;
    private final int[] across;
    private final int[] down;
    private final int[] light;
    private final int[] haze;

    /** @param facing the meridian that faces the viewer at each time, in degrees east */
    public SpinningEarth(EarthSurface atLongitudeZero, Points points, DoubleUnaryOperator facing) {
        this.facing = facing;
        map = atLongitudeZero.map();
        // Places on the map are in 256ths of a pixel.
        span = 256 * (map.width() - 1);
        across = points.colours((x, y, z) -> (int) (atLongitudeZero.across(x, y, z) * (span - 1)));
        down = points.colours((x, y, z) -> (int) (atLongitudeZero.down(x, y, z) * (256 * (map.height() - 1) - 1)));
        light = points.colours(atLongitudeZero::light);
        haze = points.colours(atLongitudeZero::haze);
    }

    @Override
    public void colour(int[] colours, double seconds) {
        int turn = (int) (Ease.cycle(facing.applyAsDouble(seconds) / 360) * (span - 1));
        int[] pixels = map.pixels();
        int width = map.width();
        for (int i = 0; i < colours.length; i++) {
            int turned = across[i] + turn;
            int ground = Pixels.sampleFine(pixels, width, turned < span ? turned : turned - span, down[i]);
            colours[i] = EarthSurface.lit(ground, light[i], haze[i]);
        }
    }
}
