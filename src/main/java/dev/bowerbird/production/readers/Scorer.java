package dev.bowerbird.production.readers;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** A weighted sum of a line's features, on a scale where the tested headlines have a mean of 0 and a deviation of 1. */
final class Scorer {
    private final double[] weights;
    private final double offset;

    private Scorer(double[] weights, double offset) {
        this.weights = weights;
        this.offset = offset;
    }

    /** The weights are rounded as they will be stored, so that what is measured is what is shipped. */
    static Scorer standardised(double[] fitted, List<Features> headlines) {
        double mean = mean(fitted, headlines);
        double deviation = Math.sqrt(headlines.stream()
                .mapToDouble(features -> Math.pow(features.times(fitted) - mean, 2))
                .average()
                .orElseThrow());
        double[] weights = Arrays.stream(fitted)
                .map(weight ->
                        deviation == 0 ? 0 : Float.float16ToFloat(Float.floatToFloat16((float) (weight / deviation))))
                .toArray();
        return new Scorer(weights, -mean(weights, headlines));
    }

    static Scorer read(DataInput in) throws IOException {
        double[] weights = new double[in.readInt()];
        for (int column = 0; column < weights.length; column++) {
            weights[column] = Float.float16ToFloat(in.readShort());
        }
        return new Scorer(weights, in.readDouble());
    }

    void write(DataOutput out) throws IOException {
        out.writeInt(weights.length);
        for (double weight : weights) {
            out.writeShort(Float.floatToFloat16((float) weight));
        }
        out.writeDouble(offset);
    }

    double of(Features features) {
        return offset + features.times(weights);
    }

    private static double mean(double[] weights, List<Features> headlines) {
        return headlines.stream()
                .mapToDouble(features -> features.times(weights))
                .average()
                .orElseThrow();
    }
}
