package dev.bowerbird.render.drawing.bodies;

import java.util.Arrays;

/** The points of a unit sphere that a globe's pixels show, in the order of those pixels. */
@SuppressWarnings("ArrayRecordComponent") // Read for every pixel of every frame, and never compared.
public record Points(float[] x, float[] y, float[] z) {
    public int count() {
        return x.length;
    }

    /** The colour of each on a surface that does not change. */
    public int[] colours(Globe.Surface surface) {
        int[] colours = new int[count()];
        Arrays.setAll(colours, i -> surface.colour(x[i], y[i], z[i]));
        return colours;
    }
}
