package dev.bowerbird.render.frame;

import static dev.bowerbird.render.frame.PackedSamples.PER_INT;

import java.awt.geom.Rectangle2D;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * One plane of a {@link Plate} at the scale and height of a view, over its whole width. It is kept at several shifts of
 * less than a sample, so a view that only moves sideways is a blend of two of them and needs no scaling.
 */
final class Panorama {

    /** With so many, the blend softens a picture far less than the scaling did. */
    private static final int SHIFTS = 4;

    private final List<Plane> shifted = new ArrayList<>();

    /** The width of one sample, as a share of the plate's. */
    private final double pitch;

    Panorama(ColumnPlane source, Rectangle2D view, int width, int height) {
        pitch = view.getWidth() / width;
        // Whole ints, with room to read one past the last view.
        int across = (int) Math.ceil(1 / pitch / PER_INT) * PER_INT + 2 * PER_INT;
        for (int shift = 0; shift < SHIFTS; shift++) {
            Plane plane = new Plane(across, height);
            source.project(
                    new Rectangle2D.Double(pitch * shift / SHIFTS, view.getY(), pitch * across, view.getHeight()),
                    plane);
            shifted.add(plane);
        }
    }

    /** @param left where the view begins, as a share of the plate's width */
    void show(double left, Plane target) {
        int position = (int) Math.round(Math.max(0, left) / pitch * SHIFTS * 256);
        IntBuffer before = from(position >> 8);
        IntBuffer after = from((position >> 8) + 1);
        int stride = shifted.getFirst().width() / PER_INT;
        int[] first = new int[Math.ceilDiv(target.width(), PER_INT)];
        int[] second = new int[first.length];
        byte[] row = new byte[first.length * PER_INT];
        IntBuffer packed = PackedSamples.of(row);
        for (int y = 0; y < target.height(); y++) {
            before.get(y * stride, first);
            after.get(y * stride, second);
            PackedSamples.blend(first, second, position & 0xFF, first, 0, first.length);
            packed.put(0, first);
            System.arraycopy(row, 0, target.samples(), y * target.width(), target.width());
        }
    }

    private IntBuffer from(int shifts) {
        return PackedSamples.of(shifted.get(shifts % SHIFTS).samples(), shifts / SHIFTS);
    }
}
