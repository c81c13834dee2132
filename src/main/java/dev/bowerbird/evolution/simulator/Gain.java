package dev.bowerbird.evolution.simulator;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * How far a studio got.
 *
 * @param captured what the videos' genomes add to the starting genome's fitness, on average
 * @param headroom what the best genome would add
 */
public record Gain(double captured, double headroom) {
    public static final int LAST_DAYS = 30;

    /** Over the videos of the last thirty days before the end. Empty when there were none. */
    public static Optional<Gain> before(int end, World world, List<Simulation.Day> days) {
        OptionalDouble captured = IntStream.range(Math.max(0, end - LAST_DAYS), end)
                .boxed()
                .flatMapToDouble(day -> days.get(day).aired().stream()
                        .mapToDouble(genome -> world.merit(genome, day) - world.merit(world.start(), day)))
                .average();
        int last = end - 1;
        double headroom = world.merit(world.best(last), last) - world.merit(world.start(), last);
        return captured.stream().mapToObj(mean -> new Gain(mean, headroom)).findFirst();
    }

    /** All that was captured over all the headroom, so that a world with next to none does not swing the figure. */
    public static double share(List<Gain> gains) {
        return gains.stream().mapToDouble(Gain::captured).sum()
                / gains.stream().mapToDouble(Gain::headroom).sum();
    }

    /** The standard error of that share. */
    public static double error(List<Gain> gains) {
        double share = share(gains);
        double squares = gains.stream()
                .mapToDouble(gain -> Math.pow(gain.captured - share * gain.headroom, 2))
                .sum();
        return Math.sqrt(squares) / gains.stream().mapToDouble(Gain::headroom).sum();
    }
}
