package dev.bowerbird.harness;

import dev.bowerbird.judging.calibration.AudienceResults;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;

/** Tells calibration the fitness of the studio's own videos. Of an item with several, the latest counts. */
@Singleton
class ItemResults implements AudienceResults {
    private final Observations observations;

    ItemResults(Observations observations) {
        this.observations = observations;
    }

    @Override
    public Uni<Map<String, Double>> fitnessByItem(String channel) {
        return observations.credited(channel).map(videos -> {
            Map<String, Double> results = new HashMap<>();
            for (Observation video : videos) {
                Origin origin = video.origin();
                if (origin != null) {
                    video.fitness().ifPresent(fitness -> results.put(origin.item(), fitness.value()));
                }
            }
            return results;
        });
    }
}
