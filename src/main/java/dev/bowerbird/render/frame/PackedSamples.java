package dev.bowerbird.render.frame;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/**
 * Arithmetic on samples that are packed four to an int. Each loop reads and writes whole arrays at one index, which is
 * the shape that the compiler turns into vector instructions.
 */
final class PackedSamples {

    static final int PER_INT = Integer.BYTES;

    private static final int EVEN_BYTES = 0x00FF00FF;
    private static final int ODD_BYTES = 0xFF00FF00;
    private static final int LOW_HALF = 0x0000FFFF;
    private static final int ROUNDING = 0x00800080;

    private PackedSamples() {}

    /** Every other byte at a time, so that each has sixteen bits of room for its product. The weight is in 256ths. */
    static void blend(int[] from, int[] to, int weight, int[] result, int start, int end) {
        for (int i = start; i < end; i++) {
            int firstEven = from[i] & EVEN_BYTES;
            int firstOdd = from[i] & ODD_BYTES;
            int even = (firstEven << 8) + ((to[i] & EVEN_BYTES) - firstEven) * weight + ROUNDING;
            int odd = firstOdd + ((to[i] >>> 8 & EVEN_BYTES) - (firstOdd >>> 8)) * weight + ROUNDING;
            result[i] = (even >>> 8 & EVEN_BYTES) | (odd & ODD_BYTES);
        }
    }

    /** Adds two of each int's four samples, from the one at a shift, to sums of sixteen bits. */
    static void addEveryOther(int[] packed, int shift, int[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += packed[i] >>> shift & EVEN_BYTES;
        }
    }

    /** The four ints at each index are a square of 4 by 4 samples; this mirrors every square along its diagonal. */
    static void transpose(int[][] lines, int start, int end) {
        swap(lines[0], lines[1], 8, EVEN_BYTES, start, end);
        swap(lines[2], lines[3], 8, EVEN_BYTES, start, end);
        swap(lines[0], lines[2], 16, LOW_HALF, start, end);
        swap(lines[1], lines[3], 16, LOW_HALF, start, end);
    }

    /** A view of a row of samples, whose first sample is the lowest byte of the first int. */
    static IntBuffer of(byte[] row) {
        return of(row, 0);
    }

    static IntBuffer of(byte[] samples, int first) {
        return ByteBuffer.wrap(samples)
                .position(first)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer();
    }

    private static void swap(int[] first, int[] second, int shift, int mask, int start, int end) {
        for (int i = start; i < end; i++) {
            int high = first[i];
            int low = second[i];
            int difference = ((high >>> shift) ^ low) & mask;
            first[i] = high ^ (difference << shift);
            second[i] = low ^ difference;
        }
    }
}
