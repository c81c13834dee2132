package dev.bowerbird.render.frame;

import static dev.bowerbird.render.frame.PackedSamples.EIGHT;
import static dev.bowerbird.render.frame.PackedSamples.PER_LONG;

/**
 * One plane of a {@link Plate}, cut into bands of rows, each of them stored column by column. A band is scaled while it
 * is in the processor's cache. Its last row is also the first of the next, so any two neighbours share a band.
 */
final class ColumnPlane {

    /** Fewer would make the loops too short, and more would not fit the cache. */
    static final int BAND_ROWS = 640;

    /** From the first row of one band to that of the next. */
    static final int BAND_STEP = BAND_ROWS - 1;

    private final int width;
    private final int height;
    private final byte[][][] bands;

    ColumnPlane(int width, int height) {
        this.width = width;
        this.height = height;
        // The spare row and column are only ever read with a weight of zero.
        int rows = Math.min(BAND_ROWS, PackedSamples.padded(height + 1));
        bands = new byte[Math.ceilDiv(height, BAND_STEP)][PackedSamples.padded(width + 1)][rows];
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    byte[][] columnsOf(int band) {
        return bands[band];
    }

    void load(Plane plane) {
        byte[][] lines = new byte[PER_LONG][bands[0].length];
        for (int band = 0; band < bands.length; band++) {
            for (int row = 0; row < bands[band][0].length; row += PER_LONG) {
                for (int line = 0; line < PER_LONG; line++) {
                    int y = Math.min(band * BAND_STEP + row + line, height - 1);
                    System.arraycopy(plane.samples(), y * width, lines[line], 0, width);
                }
                PackedSamples.transpose(lines, 0, lines[0].length);
                for (int line = 0; line < PER_LONG; line++) {
                    spread(lines[line], bands[band], line, row);
                }
            }
        }
    }

    private static void spread(byte[] line, byte[][] columns, int firstColumn, int row) {
        for (int i = 0; i < line.length; i += PER_LONG) {
            EIGHT.set(columns[i + firstColumn], row, (long) EIGHT.get(line, i));
        }
    }
}
