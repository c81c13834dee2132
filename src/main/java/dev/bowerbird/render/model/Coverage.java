package dev.bowerbird.render.model;

import java.util.Arrays;

/** Which triangle is nearest at each sample of a square picture. */
final class Coverage {
    static final int NOTHING = -1;

    /** Some fifty layers over the largest picture. A model with more could take minutes for each frame. */
    private static final long MOST_TRIED = 100_000_000;

    private final int side;
    private final int[] triangles;
    private final float[] nearness;
    private long tried;

    Coverage(int side) {
        this.side = side;
        triangles = new int[side * side];
        nearness = new float[side * side];
    }

    void clear() {
        Arrays.fill(triangles, NOTHING);
        Arrays.fill(nearness, 0);
        tried = 0;
    }

    int at(int x, int y) {
        return triangles[y * side + x];
    }

    boolean overdrawn() {
        return tried > MOST_TRIED;
    }

    /** The corners are offsets into a {@link View#screen}. */
    void draw(int id, float[] screen, int a, int b, int c) {
        int top = screen[a + 1] <= screen[b + 1]
                ? (screen[a + 1] <= screen[c + 1] ? a : c)
                : (screen[b + 1] <= screen[c + 1] ? b : c);
        int one = top == a ? b : a;
        int other = a + b + c - top - one;
        int middle = screen[one + 1] <= screen[other + 1] ? one : other;
        int bottom = one + other - middle;

        float abX = screen[b] - screen[a];
        float abY = screen[b + 1] - screen[a + 1];
        float acX = screen[c] - screen[a];
        float acY = screen[c + 1] - screen[a + 1];
        float area = abX * acY - abY * acX;
        if (area == 0) {
            return;
        }
        float abZ = screen[b + 2] - screen[a + 2];
        float acZ = screen[c + 2] - screen[a + 2];
        float perX = (abZ * acY - acZ * abY) / area;
        float perY = (acZ * abX - abZ * acX) / area;

        int end = firstAfter(screen[bottom + 1]);
        for (int y = firstAfter(screen[top + 1]); y < end; y++) {
            float row = y + 0.5f;
            float longEdge = crossing(screen, top, bottom, row);
            float shortEdge = row < screen[middle + 1]
                    ? crossing(screen, top, middle, row)
                    : crossing(screen, middle, bottom, row);
            int from = firstAfter(Math.min(longEdge, shortEdge));
            int until = firstAfter(Math.max(longEdge, shortEdge));
            float first = screen[a + 2] + perX * (from + 0.5f - screen[a]) + perY * (row - screen[a + 1]);
            fill(id, y * side + from, until - from, first, perX);
        }
    }

    private void fill(int id, int start, int count, float first, float step) {
        tried += count + 1;
        for (int x = 0; x < count; x++) {
            float near = first + step * x;
            if (near > nearness[start + x]) {
                nearness[start + x] = near;
                triangles[start + x] = id;
            }
        }
    }

    /** Both triangles at an edge compute it from its upper end, so no sample falls between them. */
    private static float crossing(float[] screen, int upper, int lower, float row) {
        return screen[upper]
                + (screen[lower] - screen[upper]) * (row - screen[upper + 1]) / (screen[lower + 1] - screen[upper + 1]);
    }

    private int firstAfter(float position) {
        return Math.max(0, Math.min(side, (int) Math.ceil(position - 0.5f)));
    }
}
