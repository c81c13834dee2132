package dev.bowerbird.evolution.proposals;

import dev.bowerbird.core.Channel;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.item.ItemStore;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The results that count: those of the lab channel's own videos, less the retracted. */
@Singleton
public class Scores {
    /** One video's fitness, with the day on which it went public and the moment at which its figures were read. */
    public record Score(String variant, LocalDate day, double fitness, Instant readAt) {}

    private final Observations observations;
    private final ItemStore items;

    Scores(Observations observations, ItemStore items) {
        this.observations = observations;
        this.items = items;
    }

    public Uni<List<Score>> of(Channel lab) {
        return Uni.combine()
                .all()
                .unis(observations.credited(lab.id()), items.retracted(lab.id()).map(Set::copyOf))
                .with((all, retracted) -> all.stream()
                        .flatMap(observation -> score(observation, retracted).stream())
                        .toList());
    }

    private static Optional<Score> score(Observation observation, Set<String> retracted) {
        Origin origin = observation.origin();
        LocalDate day = observation.uploaded();
        if (origin == null || day == null || retracted.contains(origin.item())) {
            return Optional.empty();
        }
        return observation
                .fitness()
                .map(fitness -> new Score(
                        origin.variant(),
                        day,
                        fitness.value(),
                        Collections.max(
                                List.of(fitness.apv().readAt(), fitness.vsa().readAt()))));
    }
}
