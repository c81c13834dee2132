package dev.bowerbird.web.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** A smoothed line through fitness over time. */
final class Trend {
    private static final int FEWEST_VIDEOS = 10;
    private static final int STEPS = 120;
    private static final double NARROWEST_DAYS = 3;
    private static final double WINDOWS_IN_A_CHART = 22;

    record Point(double day, double fitness) {}

    private Trend() {}

    /**
     * Averages under a bell curve, in stretches that break where the channel paused. Empty for too few videos.
     *
     * @param videos in the order of their days
     */
    static List<List<Point>> through(List<Point> videos) {
        if (videos.size() < FEWEST_VIDEOS) {
            return List.of();
        }
        double first = videos.getFirst().day();
        double span = videos.getLast().day() - first;
        // A slow channel needs a wider window, or the line would follow single videos.
        double window = Math.max(NARROWEST_DAYS, span / Math.min(WINDOWS_IN_A_CHART, videos.size() / 5.0));
        List<List<Point>> stretches = new ArrayList<>(List.of(new ArrayList<>()));
        for (int step = 0; step <= STEPS; step++) {
            double day = first + span * step / STEPS;
            if (videos.stream().anyMatch(video -> Math.abs(video.day() - day) <= window)) {
                stretches.getLast().add(new Point(day, average(videos, day, window)));
            } else if (!stretches.getLast().isEmpty()) {
                stretches.add(new ArrayList<>());
            }
        }
        return stretches;
    }

    static double median(DoubleStream values) {
        double[] rising = values.sorted().toArray();
        return (rising[(rising.length - 1) / 2] + rising[rising.length / 2]) / 2;
    }

    private static double average(List<Point> videos, double day, double window) {
        double sum = 0;
        double weights = 0;
        for (Point video : videos) {
            double weight = Math.exp(-Math.pow((video.day() - day) / window, 2) / 2);
            sum += weight * video.fitness();
            weights += weight;
        }
        return sum / weights;
    }
}
