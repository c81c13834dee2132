package dev.bowerbird.providers.local;

/** Where a text lies among all others. Only meanings from one model can be compared. */
public final class Meaning {
    private final float[] direction;

    /** @param direction of length one */
    public Meaning(float[] direction) {
        this.direction = direction.clone();
    }

    /** The cosine: 1 for the same meaning, and about 0 for unrelated ones. */
    public double to(Meaning other) {
        double sum = 0;
        for (int index = 0; index < direction.length; index++) {
            sum += direction[index] * other.direction[index];
        }
        return Math.clamp(sum, -1, 1);
    }

    public float[] direction() {
        return direction.clone();
    }
}
