package dev.bowerbird.harness.lab;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.genome.Pins;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.harness.Fitness;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.harness.dispatch.Standings;
import dev.bowerbird.harness.model.GeneModel;
import dev.bowerbird.harness.model.Posterior;
import dev.bowerbird.harness.model.Result;
import dev.bowerbird.item.Category;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What the lab channel's results say of the variants.
 *
 * @param variants those of the folder, oldest first, as they air on the lab channel
 * @param results the number of each variant's scored videos
 */
public record Evidence(
        List<Variant> variants, Pins pins, Posterior posterior, Map<String, Integer> results, Standings standings) {

    private record Scored(String variant, Result result) {}

    /** Blocking. The observations come oldest first, and only those with an origin and a fitness count. */
    static Evidence of(List<Variant> folder, Pins pins, List<Observation> observations, Set<String> aired) {
        List<Variant> variants = folder.stream().map(pins::bind).toList();
        GeneModel model = new GeneModel(GeneSpace.traits(variants), Labelled.labels(Category.class));
        Map<String, Integer> results = new HashMap<>();
        for (Observation observation : observations) {
            scored(observation).ifPresent(scored -> {
                model.learn(scored.result());
                results.merge(scored.variant(), 1, Integer::sum);
            });
        }
        Posterior posterior = model.posterior();
        Map<String, Double> merits =
                variants.stream().collect(Collectors.toMap(Variant::id, variant -> posterior.merit(variant.traits())));
        return new Evidence(
                variants,
                pins,
                posterior,
                Map.copyOf(results),
                new Standings(merits, Set.copyOf(results.keySet()), aired));
    }

    public Optional<Variant> variant(String id) {
        return variants.stream().filter(variant -> variant.id().equals(id)).findFirst();
    }

    private static Optional<Scored> scored(Observation observation) {
        Origin origin = observation.origin();
        LocalDate day = observation.uploaded();
        if (origin == null || day == null) {
            return Optional.empty();
        }
        return observation.fitness().map(fitness -> {
            Result.Circumstances seen = new Result.Circumstances(
                    fitness.apv().source() == Measure.Source.EXPORT,
                    fitness.vsa().source() == Measure.Source.EXPORT,
                    Math.max(age(fitness.apv()), age(fitness.vsa())),
                    origin.edited());
            return new Scored(
                    origin.variant(),
                    new Result(
                            day.toEpochDay(),
                            origin.genes(),
                            origin.category().label(),
                            fitness.value(),
                            fitness.views(),
                            seen));
        });
    }

    private static int age(Measure measure) {
        return Objects.requireNonNullElse(measure.ageDays(), Fitness.LEASH_DAYS);
    }
}
