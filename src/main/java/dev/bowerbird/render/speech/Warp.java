package dev.bowerbird.render.speech;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** The best way to stretch a guide's reading over another reading of the same words: dynamic time warping. */
final class Warp {
    /** Added for each step that only one of the two takes. */
    private static final float STRETCH_COST = 0.25f;

    /** The readings may drift apart by this many frames, and a tenth of their length. */
    private static final int DRIFT = 150;

    private static final byte BOTH = 0;
    private static final byte GUIDE = 1;
    private static final byte HEARD = 2;

    /** For each frame of the guide: the first heard frame that it falls on, and how unlike the two are there. */
    private final int[] heardFrames;

    private final double[] distances;

    Warp(Spectra guide, Spectra heard) {
        int reach = DRIFT + heard.size() / 10 + heard.size() / guide.size();
        IntUnaryOperator first = row -> Math.max(0, (int) ((long) row * heard.size() / guide.size()) - reach);
        byte[][] steps = steps(guide, heard, first, 2 * reach + 1);
        heardFrames = new int[guide.size()];
        distances = new double[guide.size()];
        int column = heard.size() - 1;
        for (int row = guide.size() - 1; row >= 0; row--) {
            int last = column;
            double sum = guide.distance(row, heard, column);
            while (column > 0 && steps[row][column - first.applyAsInt(row)] == HEARD) {
                sum += guide.distance(row, heard, --column);
            }
            heardFrames[row] = column;
            distances[row] = sum / (last - column + 1);
            if (column > 0 && steps[row][column - first.applyAsInt(row)] == BOTH) {
                column--;
            }
        }
    }

    int heardFrame(int guideFrame) {
        return heardFrames[guideFrame];
    }

    /** The mean over a range of the guide's frames, both ends included. */
    double distance(int from, int to) {
        return Arrays.stream(distances, from, Math.max(from, to) + 1).average().orElseThrow();
    }

    /** The step by which the cheapest path reaches each pair of frames near the diagonal. */
    private static byte[][] steps(Spectra guide, Spectra heard, IntUnaryOperator first, int width) {
        byte[][] steps = new byte[guide.size()][width];
        float[] above = new float[heard.size() + 1];
        float[] costs = new float[heard.size() + 1];
        Arrays.fill(above, 1, above.length, Float.POSITIVE_INFINITY);
        for (int row = 0; row < guide.size(); row++) {
            Arrays.fill(costs, Float.POSITIVE_INFINITY);
            int from = first.applyAsInt(row);
            for (int column = from; column < Math.min(heard.size(), from + width); column++) {
                float distance = guide.distance(row, heard, column);
                float both = above[column] + 2 * distance;
                float alone = Math.min(above[column + 1], costs[column]) + distance + STRETCH_COST;
                steps[row][column - from] = both <= alone ? BOTH : above[column + 1] <= costs[column] ? GUIDE : HEARD;
                costs[column + 1] = Math.min(both, alone);
            }
            float[] spare = above;
            above = costs;
            costs = spare;
        }
        return steps;
    }
}
