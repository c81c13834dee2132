package dev.bowerbird.release;

import java.util.stream.IntStream;

/** Watches a video as a stream of small RGB frames, for black stretches, frozen stretches and flashing. */
final class PictureWatch {
    static final int FPS = 30;
    static final int COLUMNS = 54;
    static final int ROWS = 96;
    static final int FRAME_BYTES = COLUMNS * ROWS * 3;

    private static final int CELLS = COLUMNS * ROWS;

    /** Of 255. A frame is black when no cell is brighter, so a night sky with a Moon or a caption is not. */
    private static final int BLACK = 26;

    /** Of 255. Smaller changes are the encoder's noise. */
    private static final int VISIBLE_CHANGE = 4;

    // A flash is a pair of opposite swings of 10% in relative luminance, the darker side under 80% (WCAG 2.3.1),
    // over a quarter of the screen (ITU-R BT.1702).
    private static final double SWING = 0.1;
    private static final double DARKER_SIDE = 0.8;
    private static final int FLASHING_CELLS = CELLS / 4;

    private static final double[] LINEAR =
            IntStream.range(0, 256).mapToDouble(PictureWatch::linearLight).toArray();
    private final double[] extreme = new double[CELLS];
    private final int[] direction = new int[CELLS];
    private final boolean[][] swungAt = new boolean[FPS][CELLS];
    private final int[] swingsInLastSecond = new int[CELLS];

    private byte[] lastChanged = new byte[FRAME_BYTES];
    private int frames;
    private int blackRun;
    private int frozenRun;
    private int longestBlack;
    private int longestFrozen;
    private int mostSwings;

    void see(byte[] frame) {
        blackRun = isBlack(frame) ? blackRun + 1 : 0;
        longestBlack = Math.max(longestBlack, blackRun);
        // Against the last frame that differed, not the one before, so that a slow drift counts as motion.
        if (differs(frame, lastChanged)) {
            lastChanged = frame;
            frozenRun = 0;
        }
        longestFrozen = Math.max(longestFrozen, ++frozenRun);
        countSwings(frame);
        frames++;
    }

    int frames() {
        return frames;
    }

    double longestBlackSeconds() {
        return (double) longestBlack / FPS;
    }

    double longestFrozenSeconds() {
        return (double) longestFrozen / FPS;
    }

    double mostFlashesInASecond() {
        return mostSwings / 2.0;
    }

    private static boolean isBlack(byte[] frame) {
        return IntStream.range(0, FRAME_BYTES).allMatch(index -> Byte.toUnsignedInt(frame[index]) <= BLACK);
    }

    private static boolean differs(byte[] frame, byte[] other) {
        return IntStream.range(0, FRAME_BYTES)
                .anyMatch(index ->
                        Math.abs(Byte.toUnsignedInt(frame[index]) - Byte.toUnsignedInt(other[index])) > VISIBLE_CHANGE);
    }

    private void countSwings(byte[] frame) {
        boolean[] swung = swungAt[frames % FPS];
        int cellsAboveRecord = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            boolean now = swings(cell, luminance(frame, cell));
            swingsInLastSecond[cell] += (now ? 1 : 0) - (swung[cell] ? 1 : 0);
            swung[cell] = now;
            if (swingsInLastSecond[cell] > mostSwings) {
                cellsAboveRecord++;
            }
        }
        if (cellsAboveRecord >= FLASHING_CELLS) {
            mostSwings++;
        }
    }

    /** Whether the cell has just turned round, far enough from its last peak or trough. */
    private boolean swings(int cell, double luminance) {
        double change = luminance - extreme[cell];
        if (frames == 0 || change * direction[cell] > 0) {
            extreme[cell] = luminance;
            return false;
        }
        if (Math.abs(change) < SWING || Math.min(luminance, extreme[cell]) >= DARKER_SIDE) {
            return false;
        }
        direction[cell] = change > 0 ? 1 : -1;
        extreme[cell] = luminance;
        return true;
    }

    static double luminance(byte[] frame, int cell) {
        return 0.2126 * LINEAR[Byte.toUnsignedInt(frame[3 * cell])]
                + 0.7152 * LINEAR[Byte.toUnsignedInt(frame[3 * cell + 1])]
                + 0.0722 * LINEAR[Byte.toUnsignedInt(frame[3 * cell + 2])];
    }

    private static double linearLight(int srgb) {
        double value = srgb / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
