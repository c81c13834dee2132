package dev.bowerbird.render.frame;

import static dev.bowerbird.render.frame.ColumnPlane.BAND_ROWS;
import static dev.bowerbird.render.frame.ColumnPlane.BAND_STEP;
import static dev.bowerbird.render.frame.PackedSamples.EIGHT;
import static dev.bowerbird.render.frame.PackedSamples.PER_LONG;

import java.awt.geom.Rectangle2D;

/**
 * Scales views of a {@link ColumnPlane}, a band at a time. Scaling across blends whole columns. Those are turned into
 * rows, and scaling down blends whole rows. Only the turning takes the samples eight at a time.
 */
final class Scaler {

    /** How many runs of eight samples are written to a row together. */
    private static final int RUNS = 8;

    private static final int STRIP = RUNS * PER_LONG;

    /** For each run of a strip, its eight columns; once transposed, their squares row by row. */
    private final byte[][][] strip = new byte[RUNS][PER_LONG][BAND_ROWS];

    /** The band scaled across, kept only to spare the allocation. */
    private byte[][] rows = new byte[BAND_ROWS][0];

    /** The view is a part of the unit square. */
    void project(ColumnPlane source, Rectangle2D view, Plane target) {
        int[] across = positions(view.getX(), view.getWidth(), target.width(), source.width());
        int[] down = positions(view.getY(), view.getHeight(), target.height(), source.height());
        byte[] blended = new byte[Math.ceilDiv(target.width(), STRIP) * STRIP];
        if (rows[0].length < blended.length) {
            rows = new byte[BAND_ROWS][blended.length];
        }
        int y = 0;
        while (y < down.length) {
            int band = (down[y] >> 8) / BAND_STEP;
            int top = band * BAND_STEP;
            int past = firstFrom(top + BAND_STEP, down, y);
            int start = ((down[y] >> 8) - top) / PER_LONG * PER_LONG;
            int end = PackedSamples.padded((down[past - 1] >> 8) + 2 - top);
            for (int left = 0; left < blended.length; left += STRIP) {
                scaleAcross(source.columnsOf(band), across, left, start, end);
            }
            for (; y < past; y++) {
                int upper = (down[y] >> 8) - top;
                PackedSamples.blend(rows[upper], rows[upper + 1], down[y] & 0xFF, blended, 0, blended.length);
                System.arraycopy(blended, 0, target.samples(), y * target.width(), target.width());
            }
        }
    }

    /** In 256ths of a sample. */
    private static int[] positions(double from, double length, int count, int size) {
        int[] positions = new int[count];
        double step = 256 * length * size / count;
        double first = 256 * (from * size - 0.5) + step / 2;
        for (int i = 0; i < count; i++) {
            positions[i] = Math.max(0, Math.min((size - 1) * 256, (int) (first + i * step + 0.5)));
        }
        return positions;
    }

    /** The first of the later positions that lies in a row of the source or past it. */
    private static int firstFrom(int sourceRow, int[] positions, int from) {
        int index = from;
        while (index < positions.length && positions[index] >> 8 < sourceRow) {
            index++;
        }
        return index;
    }

    private void scaleAcross(byte[][] columns, int[] positions, int left, int start, int end) {
        for (int run = 0; run < RUNS; run++) {
            for (int line = 0; line < PER_LONG; line++) {
                int position = positions[Math.min(left + run * PER_LONG + line, positions.length - 1)];
                int column = position >> 8;
                PackedSamples.blend(
                        columns[column], columns[column + 1], position & 0xFF, strip[run][line], start, end);
            }
            PackedSamples.transpose(strip[run], start, end);
        }
        for (int line = 0; line < PER_LONG; line++) {
            gather(line, left, start, end);
        }
    }

    /** Written out, because a loop of eight costs more to run than what it moves. */
    private void gather(int line, int left, int start, int end) {
        byte[] first = strip[0][line];
        byte[] second = strip[1][line];
        byte[] third = strip[2][line];
        byte[] fourth = strip[3][line];
        byte[] fifth = strip[4][line];
        byte[] sixth = strip[5][line];
        byte[] seventh = strip[6][line];
        byte[] eighth = strip[7][line];
        for (int square = start; square < end; square += PER_LONG) {
            byte[] row = rows[square + line];
            EIGHT.set(row, left, (long) EIGHT.get(first, square));
            EIGHT.set(row, left + 8, (long) EIGHT.get(second, square));
            EIGHT.set(row, left + 16, (long) EIGHT.get(third, square));
            EIGHT.set(row, left + 24, (long) EIGHT.get(fourth, square));
            EIGHT.set(row, left + 32, (long) EIGHT.get(fifth, square));
            EIGHT.set(row, left + 40, (long) EIGHT.get(sixth, square));
            EIGHT.set(row, left + 48, (long) EIGHT.get(seventh, square));
            EIGHT.set(row, left + 56, (long) EIGHT.get(eighth, square));
        }
    }
}
