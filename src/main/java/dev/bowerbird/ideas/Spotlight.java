package dev.bowerbird.ideas;

import dev.bowerbird.item.Idea;
import dev.bowerbird.signals.Signal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Chooses the signals that fit into one prompt. */
public final class Spotlight {
    private static final int SIZE = 24;

    /** Each signal that is shown makes the next from the same document, feed or calendar less likely. */
    private static final double CROWDING = 0.6;

    private static final double TIRED_BY_A_VIDEO = 0.85;

    private record Weighed(Signal signal, double weight) {}

    private Spotlight() {}

    /** The strongest, with room for every origin, and least for the sources of the week's ideas. */
    public static List<Signal> of(List<Signal> signals, List<Idea> thisWeek) {
        Map<String, Integer> shown = new HashMap<>();
        Map<String, Long> used = thisWeek.stream().collect(Collectors.groupingBy(Idea::source, Collectors.counting()));
        List<Weighed> weighed = new ArrayList<>();
        for (Signal signal : signals.stream().sorted(Signal.STRONGEST_FIRST).toList()) {
            String origin = origin(signal);
            double weight = signal.strength()
                    * Math.pow(CROWDING, shown.merge(origin, 1, Integer::sum))
                    * Math.pow(TIRED_BY_A_VIDEO, used.getOrDefault(origin, 0L));
            weighed.add(new Weighed(signal, weight));
        }
        return weighed.stream()
                .sorted(Comparator.comparingDouble(Weighed::weight).reversed())
                .limit(SIZE)
                .map(Weighed::signal)
                .toList();
    }

    private static String origin(Signal signal) {
        return switch (signal) {
            case Signal.Sky sky -> sky.source();
            case Signal.Uncovered passages -> passages.file();
            case Signal.Offer offer -> offer.file();
            case Signal.Lead lead -> lead.origin();
        };
    }
}
