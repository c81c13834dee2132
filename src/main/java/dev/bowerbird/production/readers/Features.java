package dev.bowerbird.production.readers;

import java.util.Arrays;
import java.util.SortedMap;
import java.util.stream.IntStream;

/** What is known of one line: a value for some of a model's columns. */
final class Features {
    private final int[] columns;
    private final double[] values;

    private Features(int[] columns, double[] values) {
        this.columns = columns;
        this.values = values;
    }

    static Features of(float[] all) {
        int[] columns = IntStream.range(0, all.length).toArray();
        return new Features(
                columns,
                Arrays.stream(columns).mapToDouble(column -> all[column]).toArray());
    }

    static Features of(SortedMap<Integer, Double> some) {
        return new Features(
                some.keySet().stream().mapToInt(Integer::intValue).toArray(),
                some.values().stream().mapToDouble(Double::doubleValue).toArray());
    }

    double times(double[] weights) {
        double sum = 0;
        for (int index = 0; index < columns.length; index++) {
            sum += values[index] * weights[columns[index]];
        }
        return sum;
    }

    void addTo(double[] sums, double times) {
        for (int index = 0; index < columns.length; index++) {
            sums[columns[index]] += times * values[index];
        }
    }
}
