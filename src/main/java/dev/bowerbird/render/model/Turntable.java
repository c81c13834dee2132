package dev.bowerbird.render.model;

import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Draws a model from any side, lit and with smooth edges. It keeps buffers, so it serves one thread at a time. */
public final class Turntable {
    /** Samples along each side of a pixel. */
    private static final int FINE = 2;

    private final Stand stand;
    private final List<View> views;

    /** Triangles are numbered through all meshes. This is each mesh's first number. */
    private final int[] firsts;

    private final Coverage coverage;
    private final Facet facet;
    private final BufferedImage image;
    private int shaded = Coverage.NOTHING;

    private Turntable(List<Mesh> meshes, int side) throws IOException {
        stand = Stand.of(meshes);
        views = meshes.stream()
                .filter(mesh -> mesh.triangles() > 0)
                .map(View::new)
                .toList();
        firsts = new int[views.size()];
        for (int index = 1; index < firsts.length; index++) {
            firsts[index] = firsts[index - 1] + views.get(index - 1).mesh.triangles();
        }
        coverage = new Coverage(side * FINE);
        facet = new Facet(views.getFirst());
        image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB_PRE);
    }

    public static boolean reads(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".glb");
    }

    /** For square pictures with this side in pixels. The reason of a failure is fit to show. */
    public static Turntable open(Path file, int side) throws IOException {
        Turntable table = new Turntable(Meshes.of(file), side);
        if (!table.cover(0)) {
            throw new IOException("too many of its triangles lie over each other, so simplify it");
        }
        return table;
    }

    /** The model on a clear ground. The picture is reused by the next call. */
    public BufferedImage at(double degrees) {
        cover(degrees);
        int side = image.getWidth();
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                pixels[y * side + x] = pixel(x * FINE, y * FINE);
            }
        }
        return image;
    }

    /** The floor under the model, as shares of the picture's side. */
    public Ellipse2D floor() {
        double radius = stand.reach() * stand.zoom() / 2;
        double y = 0.5 + stand.halfHeight() * Stand.TILT_COSINE * stand.zoom() / 2;
        return new Ellipse2D.Double(
                0.5 - radius, y - radius * Stand.TILT_SINE, 2 * radius, 2 * radius * Stand.TILT_SINE);
    }

    /** False when it was broken off. */
    private boolean cover(double degrees) {
        coverage.clear();
        shaded = Coverage.NOTHING;
        views.forEach(view -> view.turn(stand, Math.toRadians(degrees), image.getWidth() * FINE));
        int id = 0;
        for (View view : views) {
            int[] corners = view.mesh.corners();
            for (int at = 0; at + 2 < corners.length; at += 3) {
                coverage.draw(id++, view.screen, 3 * corners[at], 3 * corners[at + 1], 3 * corners[at + 2]);
                if (coverage.overdrawn()) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Each triangle in a pixel is coloured once, at the pixel's middle, and counts for the samples that it covers. */
    private int pixel(int x, int y) {
        int first = coverage.at(x, y);
        int second = coverage.at(x + 1, y);
        int third = coverage.at(x, y + 1);
        int fourth = coverage.at(x + 1, y + 1);
        int one = colour(first, x, y);
        if (first == second && first == third && first == fourth) {
            return one;
        }
        int two = second == first ? one : colour(second, x, y);
        int three = third == first ? one : third == second ? two : colour(third, x, y);
        int four = fourth == third ? three : fourth == second ? two : colour(fourth, x, y);
        return mean(one, two, three, four) | mean(one >> 8, two >> 8, three >> 8, four >> 8) << 8;
    }

    private int colour(int id, int x, int y) {
        if (id == Coverage.NOTHING) {
            return 0;
        }
        if (id != shaded) {
            int found = Arrays.binarySearch(firsts, id);
            int mesh = found >= 0 ? found : -found - 2;
            facet.moveTo(views.get(mesh), id - firsts[mesh], FINE * FINE);
            shaded = id;
        }
        return 0xFF000000 | facet.colour(x + FINE / 2f, y + FINE / 2f);
    }

    /** Of the first and third bytes. */
    private static int mean(int a, int b, int c, int d) {
        int mask = 0x00FF00FF;
        return ((a & mask) + (b & mask) + (c & mask) + (d & mask) + 0x00020002) >> 2 & mask;
    }
}
