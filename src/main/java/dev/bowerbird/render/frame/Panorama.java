package dev.bowerbird.render.frame;

import java.awt.geom.Rectangle2D;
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

    Panorama(Scaler scaler, ColumnPlane source, Rectangle2D view, int width, int height) {
        pitch = view.getWidth() / width;
        // With room to read one past the last view.
        int across = (int) Math.ceil(1 / pitch) + 2;
        for (int shift = 0; shift < SHIFTS; shift++) {
            Plane plane = new Plane(across, height);
            scaler.project(
                    source,
                    new Rectangle2D.Double(pitch * shift / SHIFTS, view.getY(), pitch * across, view.getHeight()),
                    plane);
            shifted.add(plane);
        }
    }

    /** @param left where the view begins, as a share of the plate's width */
    void show(double left, Plane target) {
        int position = (int) Math.round(Math.max(0, left) / pitch * SHIFTS * 256);
        byte[] first = new byte[PackedSamples.padded(target.width())];
        byte[] second = new byte[first.length];
        for (int y = 0; y < target.height(); y++) {
            copyRow(position >> 8, y, first, target.width());
            copyRow((position >> 8) + 1, y, second, target.width());
            PackedSamples.blend(first, second, position & 0xFF, first, 0, first.length);
            System.arraycopy(first, 0, target.samples(), y * target.width(), target.width());
        }
    }

    private void copyRow(int shifts, int y, byte[] row, int length) {
        Plane plane = shifted.get(shifts % SHIFTS);
        System.arraycopy(plane.samples(), y * plane.width() + shifts / SHIFTS, row, 0, length);
    }
}
