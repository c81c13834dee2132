package dev.bowerbird.render.frame;

import java.util.Arrays;

/** Makes a plane lower by averaging neighbouring rows, for a small part of what the {@link Resampler} would take. */
public final class RowAverages {

    /** The sum of so many samples still fits sixteen bits. */
    public static final int MOST_ROWS = 256;

    private RowAverages() {}

    /** Where the rows do not go into the height, the last one is repeated. */
    public static Plane of(Plane source, int rows) {
        int width = source.width();
        byte[] row = new byte[PackedSamples.padded(width)];
        int[] even = new int[row.length / Integer.BYTES];
        int[] odd = new int[even.length];
        Plane result = new Plane(width, Math.ceilDiv(source.height(), rows));
        for (int y = 0; y < result.height(); y++) {
            Arrays.fill(even, 0);
            Arrays.fill(odd, 0);
            for (int line = y * rows; line < (y + 1) * rows; line++) {
                System.arraycopy(source.samples(), Math.min(line, source.height() - 1) * width, row, 0, width);
                PackedSamples.addEveryOther(row, 0, even);
                PackedSamples.addEveryOther(row, Byte.SIZE, odd);
            }
            divide(even, odd, rows, row);
            System.arraycopy(row, 0, result.samples(), y * width, width);
        }
        return result;
    }

    private static void divide(int[] even, int[] odd, int rows, byte[] means) {
        float share = 1f / rows;
        for (int i = 0; i < even.length; i++) {
            means[Integer.BYTES * i] = (byte) ((even[i] & 0xFFFF) * share + 0.5f);
            means[Integer.BYTES * i + 1] = (byte) ((odd[i] & 0xFFFF) * share + 0.5f);
            means[Integer.BYTES * i + 2] = (byte) ((even[i] >>> 16) * share + 0.5f);
            means[Integer.BYTES * i + 3] = (byte) ((odd[i] >>> 16) * share + 0.5f);
        }
    }
}
