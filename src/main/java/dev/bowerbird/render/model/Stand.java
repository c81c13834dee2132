package dev.bowerbird.render.model;

import java.io.IOException;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where a model stands, and how it is seen: from a little above, and as large as it can be at every angle of its turn.
 *
 * @param size the radius of a ball that holds it, in its own units
 * @param zoom the picture's half side for each unit at the distance of its centre
 */
record Stand(float centreX, float centreY, float centreZ, float size, float halfHeight, float reach, float zoom) {
    static final float TILT_SINE = (float) Math.sin(Math.toRadians(16));
    static final float TILT_COSINE = (float) Math.cos(Math.toRadians(16));

    /** Of the eye from the centre, in sizes. */
    static final float DISTANCE = 5;

    private static final float FILL = 0.94f;

    static Stand of(List<Mesh> meshes) throws IOException {
        DoubleSummaryStatistics x = along(meshes, 0);
        DoubleSummaryStatistics y = along(meshes, 1);
        DoubleSummaryStatistics z = along(meshes, 2);
        double reach = greatest(meshes, (points, at) -> Math.hypot(points[at] - middle(x), points[at + 2] - middle(z)));
        double halfHeight = y.getMax() - middle(y);
        double size = Math.hypot(reach, halfHeight);
        if (!(size > 1e-12 && size < 1e12)) {
            throw new IOException("it has no size that can be drawn");
        }
        double widest = greatest(meshes, (points, at) -> {
            double out = Math.hypot(points[at] - middle(x), points[at + 2] - middle(z)) / size;
            double up = (points[at + 1] - middle(y)) / size;
            double sideways = out / Math.sqrt(Math.pow(DISTANCE - up * TILT_SINE, 2) - out * out);
            double upright = (Math.abs(up) * TILT_COSINE + out * TILT_SINE)
                    / (DISTANCE - up * TILT_SINE + Math.signum(up) * out * TILT_COSINE);
            return DISTANCE * Math.max(sideways, Math.max(upright, Math.abs(up) / (DISTANCE - out - up * TILT_SINE)));
        });
        return new Stand(
                (float) middle(x),
                (float) middle(y),
                (float) middle(z),
                (float) size,
                (float) (halfHeight / size),
                (float) (reach / size),
                (float) (FILL / widest));
    }

    private interface Measure {
        double of(float[] points, int at);
    }

    private static double greatest(List<Mesh> meshes, Measure measure) {
        return measured(meshes, measure).getMax();
    }

    private static DoubleSummaryStatistics along(List<Mesh> meshes, int axis) {
        return measured(meshes, (points, at) -> points[at + axis]);
    }

    private static DoubleSummaryStatistics measured(List<Mesh> meshes, Measure measure) {
        return meshes.stream()
                .flatMapToDouble(mesh ->
                        IntStream.of(mesh.corners()).mapToDouble(corner -> measure.of(mesh.points(), 3 * corner)))
                .summaryStatistics();
    }

    private static double middle(DoubleSummaryStatistics range) {
        return (range.getMin() + range.getMax()) / 2;
    }
}
