package dev.bowerbird.harness;

import dev.bowerbird.item.ItemStore;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;

/** The studio's own videos, without those that the owner retracted: they teach the lab nothing, and earn no praise. */
@Singleton
public class StandingVideos {
    private final Observations observations;
    private final ItemStore items;

    StandingVideos(Observations observations, ItemStore items) {
        this.observations = observations;
        this.items = items;
    }

    /** Oldest first. Each has an origin. */
    public Uni<List<Observation>> of(String channel) {
        return Uni.combine()
                .all()
                .unis(observations.credited(channel), items.retracted(channel).map(Set::copyOf))
                .with((videos, retracted) -> videos.stream()
                        .filter(video -> video.origin() != null
                                && !retracted.contains(video.origin().item()))
                        .toList());
    }
}
