package dev.bowerbird.render.frame;

import static dev.bowerbird.render.frame.PackedSamples.PER_INT;

import java.awt.geom.Rectangle2D;
import java.nio.IntBuffer;

/**
 * One plane of a {@link Plate}, stored column by column. Scaling across then blends whole columns. Those are turned into
 * rows, and scaling down blends whole rows. Only the turning takes the samples an int at a time.
 */
final class ColumnPlane {

    /** How many ints of a row are written together. */
    private static final int STRIP = 8;

    private final int width;
    private final int height;
    private final int[][] columns;

    /** For each int of a strip, four columns; once transposed, the four rows of each group of rows. */
    private final int[][][] strip;

    /** The plane scaled across, kept only to spare the allocation. */
    private int[] rows = new int[0];

    private int stride;

    ColumnPlane(int width, int height) {
        this.width = width;
        this.height = height;
        // The spare row and column are only ever read with a weight of zero.
        int groups = height / PER_INT + 1;
        columns = new int[(width / PER_INT + 1) * PER_INT][groups];
        strip = new int[STRIP][PER_INT][groups];
    }

    void load(Plane plane) {
        byte[] row = new byte[columns.length];
        IntBuffer packed = PackedSamples.of(row);
        int[][] group = new int[PER_INT][columns.length / PER_INT];
        for (int index = 0; index < columns[0].length; index++) {
            for (int line = 0; line < PER_INT; line++) {
                System.arraycopy(plane.samples(), Math.min(index * PER_INT + line, height - 1) * width, row, 0, width);
                packed.get(0, group[line]);
            }
            PackedSamples.transpose(group, 0, group[0].length);
            for (int line = 0; line < PER_INT; line++) {
                spread(group[line], line, index);
            }
        }
    }

    void project(Rectangle2D view, Plane target) {
        int[] across = positions(view.getX(), view.getWidth(), target.width(), width);
        int[] down = positions(view.getY(), view.getHeight(), target.height(), height);
        stride = Math.ceilDiv(target.width(), STRIP * PER_INT) * STRIP;
        if (rows.length < stride * columns[0].length * PER_INT) {
            rows = new int[stride * columns[0].length * PER_INT];
        }
        int firstGroup = (down[0] >> 8) / PER_INT;
        int endGroup = ((down[down.length - 1] >> 8) + 1) / PER_INT + 1;
        for (int left = 0; left < stride; left += STRIP) {
            scaleAcross(across, left, firstGroup, endGroup);
        }
        scaleDown(down, target);
    }

    private void spread(int[] ints, int firstColumn, int group) {
        for (int i = 0; i < ints.length; i++) {
            columns[i * PER_INT + firstColumn][group] = ints[i];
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

    private void scaleAcross(int[] positions, int left, int start, int end) {
        for (int block = 0; block < STRIP; block++) {
            for (int line = 0; line < PER_INT; line++) {
                int position = positions[Math.min((left + block) * PER_INT + line, positions.length - 1)];
                int column = position >> 8;
                PackedSamples.blend(
                        columns[column], columns[column + 1], position & 0xFF, strip[block][line], start, end);
            }
            PackedSamples.transpose(strip[block], start, end);
        }
        for (int line = 0; line < PER_INT; line++) {
            gather(line, left, start, end);
        }
    }

    /** Written out, because a loop of eight costs more to run than what it moves. */
    private void gather(int line, int left, int start, int end) {
        int[] first = strip[0][line];
        int[] second = strip[1][line];
        int[] third = strip[2][line];
        int[] fourth = strip[3][line];
        int[] fifth = strip[4][line];
        int[] sixth = strip[5][line];
        int[] seventh = strip[6][line];
        int[] eighth = strip[7][line];
        for (int group = start; group < end; group++) {
            int at = (group * PER_INT + line) * stride + left;
            rows[at] = first[group];
            rows[at + 1] = second[group];
            rows[at + 2] = third[group];
            rows[at + 3] = fourth[group];
            rows[at + 4] = fifth[group];
            rows[at + 5] = sixth[group];
            rows[at + 6] = seventh[group];
            rows[at + 7] = eighth[group];
        }
    }

    private void scaleDown(int[] positions, Plane target) {
        // The two latest rows, each at its number counted round.
        int[][] latest = new int[2][stride];
        int[] blended = new int[stride];
        byte[] row = new byte[stride * PER_INT];
        IntBuffer packed = PackedSamples.of(row);
        int nextRow = 0;
        for (int y = 0; y < positions.length; y++) {
            int upper = positions[y] >> 8;
            for (nextRow = Math.max(nextRow, upper); nextRow <= upper + 1; nextRow++) {
                System.arraycopy(rows, nextRow * stride, latest[nextRow % 2], 0, stride);
            }
            PackedSamples.blend(latest[upper % 2], latest[(upper + 1) % 2], positions[y] & 0xFF, blended, 0, stride);
            packed.put(0, blended);
            System.arraycopy(row, 0, target.samples(), y * target.width(), target.width());
        }
    }
}
