package dev.bowerbird.harness.model;

/** A row of the regression. Nearly all of it is zero, so only the rest is kept. */
final class Row {
    private final int[] columns;
    private final double[] weights;
    private int size;

    Row(int capacity) {
        columns = new int[capacity];
        weights = new double[capacity];
    }

    Row add(int column, double weight) {
        if (weight != 0) {
            columns[size] = column;
            weights[size++] = weight;
        }
        return this;
    }

    double dot(double[] vector) {
        double sum = 0;
        for (int entry = 0; entry < size; entry++) {
            sum += weights[entry] * vector[columns[entry]];
        }
        return sum;
    }

    void addTo(double[] sums) {
        for (int entry = 0; entry < size; entry++) {
            sums[columns[entry]] += weights[entry];
        }
    }

    /** The product with a symmetric matrix. */
    double[] times(double[][] matrix) {
        double[] product = new double[matrix.length];
        for (int entry = 0; entry < size; entry++) {
            double[] line = matrix[columns[entry]];
            double weight = weights[entry];
            for (int column = 0; column < product.length; column++) {
                product[column] += weight * line[column];
            }
        }
        return product;
    }
}
