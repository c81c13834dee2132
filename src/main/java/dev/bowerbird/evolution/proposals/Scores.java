package dev.bowerbird.evolution.proposals;

import dev.bowerbird.core.Channel;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.harness.StandingVideos;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The results that count: those of the lab channel's own videos, less the retracted. */
@Singleton
public class Scores {
    /** One video's fitness, with the day on which it went public and the moment at which its figures were read. */
    public record Score(String variant, LocalDate day, double fitness, Instant readAt) {}

    private final StandingVideos videos;

    Scores(StandingVideos videos) {
        this.videos = videos;
    }

    public Uni<List<Score>> of(Channel lab) {
        return videos.of(lab.id())
                .map(all -> all.stream().flatMap(video -> score(video).stream()).toList());
    }

    private static Optional<Score> score(Observation observation) {
        Origin origin = observation.origin();
        LocalDate day = observation.uploaded();
        if (origin == null || day == null) {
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
