package dev.bowerbird.render.frame;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Arithmetic on several samples at once, read as one number. Each loop reads and writes whole arrays at one index, which
 * is the shape that the compiler turns into vector instructions. Lengths and limits are multiples of {@link #PER_LONG}.
 */
final class PackedSamples {

    static final int PER_LONG = Long.BYTES;

    /** The first of the eight is the lowest byte. */
    static final VarHandle EIGHT = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** Few processors can multiply vectors of longs. */
    private static final VarHandle FOUR = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private static final int EVEN_BYTES = 0x00FF00FF;
    private static final int ODD_BYTES = 0xFF00FF00;
    private static final int ROUNDING = 0x00800080;

    /** Every other sample, every other pair, and the first four. */
    private static final long[] LOWER_PARTS = {0x00FF00FF00FF00FFL, 0x0000FFFF0000FFFFL, 0x00000000FFFFFFFFL};

    private PackedSamples() {}

    /** The least length from this one on that these loops can take. */
    static int padded(int length) {
        return Math.ceilDiv(length, PER_LONG) * PER_LONG;
    }

    /** Every other byte at a time, so that each has sixteen bits of room for its product. The weight is in 256ths. */
    static void blend(byte[] from, byte[] to, int weight, byte[] result, int start, int end) {
        for (int i = start; i < end; i += Integer.BYTES) {
            int first = (int) FOUR.get(from, i);
            int second = (int) FOUR.get(to, i);
            int firstEven = first & EVEN_BYTES;
            int firstOdd = first & ODD_BYTES;
            int even = (firstEven << 8) + ((second & EVEN_BYTES) - firstEven) * weight + ROUNDING;
            int odd = firstOdd + ((second >>> 8 & EVEN_BYTES) - (firstOdd >>> 8)) * weight + ROUNDING;
            FOUR.set(result, i, (even >>> 8 & EVEN_BYTES) | (odd & ODD_BYTES));
        }
    }

    /** Adds two of each four samples, from the one at a shift, to sums of sixteen bits. */
    static void addEveryOther(byte[] samples, int shift, int[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += (int) FOUR.get(samples, i * Integer.BYTES) >>> shift & EVEN_BYTES;
        }
    }

    /** Eight lines are a run of squares of 8 by 8 samples; this mirrors every square along its diagonal. */
    static void transpose(byte[][] lines, int start, int end) {
        for (int stage = 0; stage < LOWER_PARTS.length; stage++) {
            int apart = 1 << stage;
            for (int line = 0; line < PER_LONG; line++) {
                if ((line & apart) == 0) {
                    swap(lines[line], lines[line + apart], apart * Byte.SIZE, LOWER_PARTS[stage], start, end);
                }
            }
        }
    }

    private static void swap(byte[] first, byte[] second, int shift, long mask, int start, int end) {
        for (int i = start; i < end; i += PER_LONG) {
            long high = (long) EIGHT.get(first, i);
            long low = (long) EIGHT.get(second, i);
            long difference = ((high >>> shift) ^ low) & mask;
            EIGHT.set(first, i, high ^ (difference << shift));
            EIGHT.set(second, i, low ^ difference);
        }
    }
}
