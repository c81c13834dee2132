package dev.bowerbird.harness.model;

/** The sum of each column over the results: how often a value or a category came up. */
final class Tally {
    private final Layout layout;
    private final double[] sums;
    private int results;

    Tally(Layout layout) {
        this(layout, new double[layout.size()], 0);
    }

    private Tally(Layout layout, double[] sums, int results) {
        this.layout = layout;
        this.sums = sums;
        this.results = results;
    }

    void count(Row row) {
        row.addTo(sums);
        results++;
    }

    int results() {
        return results;
    }

    int videos(int column) {
        return (int) Math.round(sums[column]);
    }

    /** Completes a genome's row to that of a video with the channel's usual category and circumstances. */
    Row typical(Row genes) {
        genes.add(layout.level(), 1);
        for (int column = layout.firstCategory(); column < sums.length; column++) {
            genes.add(column, sums[column] / Math.max(1, results));
        }
        return genes;
    }

    Tally copy() {
        return new Tally(layout, sums.clone(), results);
    }
}
