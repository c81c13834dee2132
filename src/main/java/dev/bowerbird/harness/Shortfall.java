package dev.bowerbird.harness;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says why a video has no fitness. */
public final class Shortfall {
    private Shortfall() {}

    /** Empty when it has one. */
    public static Optional<String> of(Observation video, LocalDate today, boolean apiScoring) {
        if (video.fitness().isPresent()) {
            return Optional.empty();
        }
        LocalDate uploaded = video.uploaded();
        boolean young = uploaded != null && today.isBefore(uploaded.plusDays(Fitness.LEASH_DAYS));
        if (young && video.measures().stream().allMatch(Shortfall::early)) {
            return Optional.of("It has not been public for three days yet.");
        }
        if (video.measures().isEmpty()) {
            return Optional.of(
                    apiScoring
                            ? "YouTube has given no figures for its first three days. They take about a week."
                            : "No figures have been imported for it.");
        }
        return Optional.of(Stream.of(Measure.Kind.values())
                .filter(kind -> Fitness.usable(video.measures(), kind).isEmpty())
                .map(kind -> whyNot(kind, video.measures()))
                .distinct()
                .collect(Collectors.joining(" ")));
    }

    private static String whyNot(Measure.Kind kind, List<Measure> measures) {
        List<Measure> unusable =
                measures.stream().filter(measure -> measure.kind() == kind).toList();
        if (unusable.isEmpty()) {
            return "“%s” is missing from its figures."
                    .formatted(kind == Measure.Kind.APV ? "Average percentage viewed" : "Stayed to watch");
        }
        return unusable.stream().anyMatch(Shortfall::early)
                ? "Its figures are from before it was three days old. Import a newer export."
                : "Fewer than %d people stayed to watch, which is too few to judge by.".formatted(Fitness.FEWEST_VIEWS);
    }

    private static boolean early(Measure measure) {
        return measure.ageDays() != null && measure.ageDays() < Fitness.LEASH_DAYS;
    }
}
