package dev.bowerbird.render.model;

/** One mesh as the eye sees it at one angle. Its arrays are filled anew for each frame. */
final class View {
    final Mesh mesh;

    /** For each vertex: x and y in samples, and one over its distance. */
    final float[] screen;

    /** For each vertex: its place with the eye on the z axis. */
    final float[] points;

    final float[] normals;

    View(Mesh mesh) {
        this.mesh = mesh;
        screen = new float[3 * mesh.vertices()];
        points = new float[3 * mesh.vertices()];
        normals = new float[3 * mesh.vertices()];
    }

    void turn(Stand stand, double radians, int samples) {
        float sine = (float) StrictMath.sin(radians);
        float cosine = (float) StrictMath.cos(radians);
        float half = samples / 2f;
        float[] given = mesh.points();
        for (int at = 0; at < given.length; at += 3) {
            turn(
                    (given[at] - stand.centreX()) / stand.size(),
                    (given[at + 1] - stand.centreY()) / stand.size(),
                    (given[at + 2] - stand.centreZ()) / stand.size(),
                    sine,
                    cosine,
                    points,
                    at);
            turn(mesh.normals()[at], mesh.normals()[at + 1], mesh.normals()[at + 2], sine, cosine, normals, at);
            float nearness = Stand.DISTANCE / (Stand.DISTANCE - points[at + 2]);
            screen[at] = half + points[at] * nearness * stand.zoom() * half;
            screen[at + 1] = half - points[at + 1] * nearness * stand.zoom() * half;
            screen[at + 2] = nearness;
        }
    }

    private static void turn(float x, float y, float z, float sine, float cosine, float[] into, int at) {
        float forward = z * cosine - x * sine;
        into[at] = x * cosine + z * sine;
        into[at + 1] = y * Stand.TILT_COSINE - forward * Stand.TILT_SINE;
        into[at + 2] = y * Stand.TILT_SINE + forward * Stand.TILT_COSINE;
    }
}
