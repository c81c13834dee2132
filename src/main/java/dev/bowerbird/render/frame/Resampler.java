package dev.bowerbird.render.frame;

import java.awt.geom.Rectangle2D;
import java.util.Arrays;

/** Careful resizing with a Catmull-Rom kernel, for work that is done once for each shot. */
public final class Resampler {
    private static final int PRECISION = 11;
    private static final int HALF = 1 << (PRECISION - 1);

    /** Three rows are filtered across at once, each in its own bits of a long. */
    private static final int LANES = 3;

    private static final int LANE_BITS = 21;
    private static final int LANE_MASK = (1 << LANE_BITS) - 1;

    /** The kernel undershoots at an edge. A sum starts this many levels up, so that it never borrows from a neighbour. */
    private static final int HEADROOM = 256;

    private static final long START_OF_SUMS =
            ((HEADROOM << PRECISION) + HALF) * (1 + (1L << LANE_BITS) + (1L << (2 * LANE_BITS)));

    private Resampler() {}

    /**
     * Resizes a part of the source; beyond the source's edges its border is repeated.
     *
     * @param detail the finest detail to keep, in samples of the result; 1 keeps all that fits
     */
    public static Plane resize(Plane source, Rectangle2D part, int width, int height, double detail) {
        Taps across = new Taps(part.getX(), part.getWidth(), width, detail);
        Taps down = new Taps(part.getY(), part.getHeight(), height, detail);
        long[] lanes = new long[across.reach()];
        // The latest rows that were filtered across. Each is at its number, counted round.
        int[][] narrowed = new int[down.count + LANES][width];
        int[] sums = new int[width];
        Plane result = new Plane(width, height);
        int nextRow = 0;
        for (int y = 0; y < height; y++) {
            int firstRow = down.first[y];
            for (nextRow = Math.max(nextRow, firstRow); nextRow < firstRow + down.count; nextRow += LANES) {
                load(source, across.origin, down.origin + nextRow, lanes);
                filterAcross(lanes, across, narrowed, nextRow);
            }
            Arrays.fill(sums, HALF);
            for (int tap = 0; tap < down.count; tap++) {
                addRow(narrowed[(firstRow + tap) % narrowed.length], down.weight[y * down.count + tap], sums);
            }
            storeRow(sums, result.samples(), y * width);
        }
        return result;
    }

    private static void load(Plane source, int left, int top, long[] lanes) {
        byte[] samples = source.samples();
        int last = source.width() - 1;
        int first = Math.clamp(top, 0, source.height() - 1) * source.width();
        int second = Math.clamp(top + 1L, 0, source.height() - 1) * source.width();
        int third = Math.clamp(top + 2L, 0, source.height() - 1) * source.width();
        for (int i = 0; i < lanes.length; i++) {
            int x = Math.max(0, Math.min(last, left + i));
            lanes[i] = (samples[first + x] & 0xFFL)
                    | (samples[second + x] & 0xFFL) << LANE_BITS
                    | (samples[third + x] & 0xFFL) << (2 * LANE_BITS);
        }
    }

    private static void filterAcross(long[] lanes, Taps taps, int[][] rows, int row) {
        int[] first = rows[row % rows.length];
        int[] second = rows[(row + 1) % rows.length];
        int[] third = rows[(row + 2) % rows.length];
        int[] weight = taps.weight;
        int tap = 0;
        for (int x = 0; x < first.length; x++) {
            long sums = START_OF_SUMS;
            int from = taps.first[x];
            // In fours, as a loop over so few taps would cost more than they do.
            for (int end = tap + taps.count; tap != end; tap += Taps.GROUP, from += Taps.GROUP) {
                sums += lanes[from] * weight[tap]
                        + lanes[from + 1] * weight[tap + 1]
                        + lanes[from + 2] * weight[tap + 2]
                        + lanes[from + 3] * weight[tap + 3];
            }
            first[x] = level(sums);
            second[x] = level(sums >> LANE_BITS);
            third[x] = level(sums >> (2 * LANE_BITS));
        }
    }

    private static int level(long lane) {
        return (((int) lane & LANE_MASK) >> PRECISION) - HEADROOM;
    }

    private static void addRow(int[] row, int weight, int[] sums) {
        for (int x = 0; x < sums.length; x++) {
            sums[x] += row[x] * weight;
        }
    }

    private static void storeRow(int[] sums, byte[] result, int row) {
        for (int x = 0; x < sums.length; x++) {
            result[row + x] = (byte) Math.min(255, Math.max(0, sums[x] >> PRECISION));
        }
    }

    /** For each sample of the result, the first of {@code count} source positions, counted from the origin, and their weights. */
    private static final class Taps {
        static final int GROUP = 4;

        final int count;
        final int origin;
        final int[] first;
        final int[] weight;

        Taps(double from, double length, int size, double detail) {
            double step = length / size;
            double spread = Math.max(1, step * detail);
            count = GROUP * (int) Math.ceil(spread);
            origin = (int) Math.floor(from + step / 2 - 0.5 - 2 * spread);
            first = new int[size];
            weight = new int[size * count];
            double[] exact = new double[count];
            for (int i = 0; i < size; i++) {
                double centre = from + (i + 0.5) * step - 0.5;
                first[i] = (int) Math.floor(centre - 2 * spread) + 1 - origin;
                double total = 0;
                for (int tap = 0; tap < count; tap++) {
                    exact[tap] = catmullRom(Math.abs(origin + first[i] + tap - centre) / spread);
                    total += exact[tap];
                }
                // Rounding the running sum makes the weights add up exactly, so flat colour stays flat.
                double running = 0;
                int given = 0;
                for (int tap = 0; tap < count; tap++) {
                    running += exact[tap] / total;
                    weight[i * count + tap] = (int) Math.round(running * (1 << PRECISION)) - given;
                    given += weight[i * count + tap];
                }
            }
        }

        /** How many source positions are read in all. */
        int reach() {
            return first[first.length - 1] + count;
        }

        private static double catmullRom(double x) {
            if (x < 1) {
                return (1.5 * x - 2.5) * x * x + 1;
            }
            return x < 2 ? ((-0.5 * x + 2.5) * x - 4) * x + 2 : 0;
        }
    }
}
