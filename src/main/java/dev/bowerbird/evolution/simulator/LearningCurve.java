package dev.bowerbird.evolution.simulator;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws, in text, the true fitness of what aired over time, averaged over runs and without noise, trend or category. */
public final class LearningCurve {
    private static final int MOST_COLUMNS = 60;
    private static final int ROWS = 14;
    private static final double LEAST_RANGE = 0.01;
    private static final String MARGIN = " ".repeat(7);

    private final World world;
    private final int days;
    private final List<DoubleSummaryStatistics> columns;
    private final List<Gain> gains = new ArrayList<>();

    public LearningCurve(World world, int days) {
        this.world = world;
        this.days = days;
        this.columns = Stream.generate(DoubleSummaryStatistics::new)
                .limit(Math.min(days, MOST_COLUMNS))
                .toList();
    }

    public void add(List<Simulation.Day> run) {
        for (int day = 0; day < days; day++) {
            for (Map<String, String> genome : run.get(day).aired()) {
                columns.get(day * columns.size() / days).accept(fitness(genome, day));
            }
        }
        Gain.before(days, world, run).ifPresent(gains::add);
    }

    public List<String> lines() {
        double[] aired = columns.stream()
                .mapToDouble(column -> column.getCount() == 0 ? Double.NaN : column.getAverage())
                .toArray();
        double[] start = series(_ -> world.start());
        double[] best = series(world::best);
        DoubleSummaryStatistics range = Stream.of(aired, start, best)
                .flatMapToDouble(DoubleStream::of)
                .filter(Double::isFinite)
                .summaryStatistics();
        double step = Math.max(LEAST_RANGE, range.getMax() - range.getMin()) / (ROWS - 1);

        List<String> lines = new ArrayList<>();
        lines.add("True fitness: ● what aired   ─ the best genome   · the starting genome");
        for (int row = ROWS - 1; row >= 0; row--) {
            double level = range.getMin() + row * step;
            StringBuilder line = new StringBuilder("%6.3f │".formatted(level));
            for (int column = 0; column < aired.length; column++) {
                DoublePredicate here = value -> Math.abs(value - level) <= step / 2;
                line.append(
                        here.test(aired[column])
                                ? '●'
                                : here.test(best[column]) ? '─' : here.test(start[column]) ? '·' : ' ');
            }
            lines.add(line.toString().stripTrailing());
        }
        lines.add(MARGIN + "└" + "─".repeat(aired.length));
        lines.add(MARGIN + (" day 0 %" + Math.max(1, aired.length - "day 0 ".length()) + "s").formatted("day " + days));
        lines.add(summary());
        return lines;
    }

    private String summary() {
        String span = days > Gain.LAST_DAYS ? "the last %d days".formatted(Gain.LAST_DAYS) : "this time";
        if (gains.isEmpty()) {
            return "Nothing aired in %s.".formatted(span);
        }
        double headroom = gains.getFirst().headroom();
        if (headroom <= 0) {
            return "No genome is better than the starting one, so there was nothing to learn.";
        }
        String runs = gains.size() == 1 ? "in one run" : "averaged over %d runs".formatted(gains.size());
        return "The videos of %s captured %.0f%% of the headroom of %.3f, %s."
                .formatted(span, 100 * Gain.share(gains), headroom, runs);
    }

    private double[] series(IntFunction<Map<String, String>> genomeOn) {
        return IntStream.range(0, columns.size())
                .map(column -> Math.ceilDiv(column * days, columns.size()))
                .mapToDouble(day -> fitness(genomeOn.apply(day), day))
                .toArray();
    }

    private double fitness(Map<String, String> genome, int day) {
        return world.base() + world.merit(genome, day);
    }
}
