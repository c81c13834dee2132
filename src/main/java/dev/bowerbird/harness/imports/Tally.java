package dev.bowerbird.harness.imports;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.function.Predicate;

/**
 * What became of the videos that an import took. Each is either credited or adopted, and is in one of the last three.
 *
 * @param changed how many of them the import told anything new
 */
@RegisterForReflection
public record Tally(
        int changed,
        int credited,
        int adopted,
        @JsonProperty("with_fitness") int withFitness,
        @JsonProperty("missing_a_measure") int missingAMeasure,
        @JsonProperty("too_few_views") int tooFewViews) {

    static Tally of(List<Observation> videos, int changed) {
        int credited = count(videos, video -> video.origin() != null);
        int withFitness = count(videos, video -> video.fitness().isPresent());
        int missing = count(videos, Tally::lacksAMeasure);
        return new Tally(
                changed,
                credited,
                videos.size() - credited,
                withFitness,
                missing,
                videos.size() - withFitness - missing);
    }

    private static boolean lacksAMeasure(Observation video) {
        return video.measures().stream().map(Measure::kind).distinct().count() < Measure.Kind.values().length;
    }

    private static int count(List<Observation> videos, Predicate<Observation> wanted) {
        return (int) videos.stream().filter(wanted).count();
    }
}
