package dev.bowerbird.production.story;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One line of an episode, before it has words.
 *
 * @param tension from 0 to 1
 */
@RegisterForReflection
public record Beat(String purpose, double tension) {
    private static final List<String> BEFORE_THE_LAST = List.of(
            "Open in the middle of a moment, on something strange or at stake. A newcomer must follow it.",
            "Show what the lead wants now.",
            "Put something in the way.",
            "The lead acts, with the companion if there is one.",
            "It turns out otherwise than they thought.");

    /** Against the episode's own tension: a hook, a breath, and a climb. */
    private static final List<Double> CLIMBING = List.of(0.0, -0.15, -0.05, 0.05, 0.15, 0.22);

    private static final List<Double> SETTLING = List.of(0.1, 0.0, 0.1, 0.15, 0.05, -0.25);

    static List<Beat> of(Arc.Step step, boolean lastOfTheVolume) {
        List<String> purposes = new ArrayList<>(BEFORE_THE_LAST);
        purposes.add(
                lastOfTheVolume
                        ? "Close the volume on one image that answers its opening."
                        : "End on a new danger or question that the next episode must answer.");
        List<Double> curve = lastOfTheVolume ? SETTLING : CLIMBING;
        return IntStream.range(0, purposes.size())
                .mapToObj(index -> new Beat(
                        purposes.get(index),
                        Math.round(100 * Math.clamp(step.tension() + curve.get(index), 0, 1)) / 100.0))
                .toList();
    }
}
