package dev.bowerbird.render.model;

/** A studio's lights, which stay put while the model turns: a key at the upper left, a fill, the sky, and a rim. */
final class Lights {
    private Lights() {}

    /** What a colour is multiplied by, for a unit normal. The root stands in for the display's gamma. */
    static float diffuse(float x, float y, float z) {
        float key = positive(-0.52f * x + 0.62f * y + 0.59f * z);
        float fill = positive(0.78f * x + 0.05f * y + 0.62f * z);
        float sky = 0.5f + 0.5f * y;
        return (float) Math.sqrt(0.07f + 0.82f * key + 0.2f * fill + 0.13f * sky);
    }

    /** White that is added, from 0 to 1: the key's highlight, and the rim that sets a dark model off. */
    static float shine(float x, float y, float z, float gloss) {
        float highlight = positive(-0.292f * x + 0.348f * y + 0.891f * z);
        for (int squarings = 0; squarings < 6; squarings++) {
            highlight *= highlight;
        }
        float edge = 1 - positive(z);
        return (0.06f + 0.45f * gloss) * highlight + 0.3f * edge * edge * edge * positive(0.4f + 0.6f * x);
    }

    static float positive(float value) {
        return value > 0 ? value : 0;
    }
}
