package dev.bowerbird.render.model;

/** Colours points of one triangle at a time. Neighbouring pixels mostly share theirs, so it is set up once for a run. */
final class Facet {
    private View view;
    private Texture.Level texture = Texture.WHITE.level(0);
    private int a;
    private int b;
    private int c;
    private float area;

    /** The flat normal, which faces the eye. */
    private final float[] flat = new float[3];

    /** Each corner's share in the point that is being coloured. */
    private float ofA;

    private float ofB;
    private float ofC;

    Facet(View first) {
        view = first;
    }

    void moveTo(View owner, int triangle, int samplesAPixel) {
        view = owner;
        int[] corners = owner.mesh.corners();
        a = corners[3 * triangle];
        b = corners[3 * triangle + 1];
        c = corners[3 * triangle + 2];
        area = cross(owner.screen, 3, 0, 1);
        texture = owner.mesh.texture().level(Math.abs(cross(owner.mesh.places(), 2, 0, 1) / area) * samplesAPixel);
        for (int axis = 0; axis < 3; axis++) {
            flat[axis] = -Math.signum(area) * cross(owner.points, 3, (axis + 1) % 3, (axis + 2) % 3);
        }
    }

    /** Without alpha. The point is in samples, and may lie just outside the triangle. */
    int colour(float x, float y) {
        weigh(x, y);
        float[] places = view.mesh.places();
        int surface = texture.at(blend(places, 2, 0), blend(places, 2, 1));
        float nx = blend(view.normals, 3, 0);
        float ny = blend(view.normals, 3, 1);
        float nz = blend(view.normals, 3, 2);
        float facing = nx * flat[0] + ny * flat[1] + nz * flat[2];
        if (facing == 0) {
            return lit(surface, flat[0], flat[1], flat[2]);
        }
        return facing > 0 ? lit(surface, nx, ny, nz) : lit(surface, -nx, -ny, -nz);
    }

    private void weigh(float x, float y) {
        float[] screen = view.screen;
        float dx = x - screen[3 * a];
        float dy = y - screen[3 * a + 1];
        float towardB = (dx * (screen[3 * c + 1] - screen[3 * a + 1]) - dy * (screen[3 * c] - screen[3 * a])) / area;
        float towardC = (dy * (screen[3 * b] - screen[3 * a]) - dx * (screen[3 * b + 1] - screen[3 * a + 1])) / area;
        ofA = Lights.positive(1 - towardB - towardC) * screen[3 * a + 2];
        ofB = Lights.positive(towardB) * screen[3 * b + 2];
        ofC = Lights.positive(towardC) * screen[3 * c + 2];
        float share = 1 / (ofA + ofB + ofC);
        ofA *= share;
        ofB *= share;
        ofC *= share;
    }

    private int lit(int surface, float nx, float ny, float nz) {
        float unit = 1 / (float) Math.sqrt(nx * nx + ny * ny + nz * nz);
        float light = Lights.diffuse(nx * unit, ny * unit, nz * unit);
        float shine = 255 * Lights.shine(nx * unit, ny * unit, nz * unit, view.mesh.gloss());
        int colour = 0;
        for (int channel = 0; channel < 3; channel++) {
            float own = (surface >> (16 - 8 * channel) & 255) * blend(view.mesh.tints(), 3, channel);
            colour = colour << 8 | Math.max(0, Math.min(255, (int) (own * light + shine)));
        }
        return colour;
    }

    private float blend(float[] values, int width, int part) {
        return values[width * a + part] * ofA + values[width * b + part] * ofB + values[width * c + part] * ofC;
    }

    /** Twice the signed area of the triangle, seen along two of the values that its corners have. */
    private float cross(float[] values, int width, int first, int second) {
        return (values[width * b + first] - values[width * a + first])
                        * (values[width * c + second] - values[width * a + second])
                - (values[width * b + second] - values[width * a + second])
                        * (values[width * c + first] - values[width * a + first]);
    }
}
