package dev.bowerbird.publishing;

import dev.bowerbird.publishing.youtube.Sighting;
import dev.bowerbird.publishing.youtube.Videos;
import io.smallrye.mutiny.Uni;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;

record YouTubeLookout(Videos videos, Clock clock) implements Lookout {
    @Override
    public Publication.Destination destination() {
        return Publication.Destination.YOUTUBE;
    }

    @Override
    public Duration timeToAppear() {
        return Uploader.TIME_TO_APPEAR;
    }

    @Override
    public Uni<List<Seen>> since(Instant oldest) {
        return videos.since(oldest)
                .map(all -> all.stream()
                        .filter(video -> !video.aborted())
                        .map(this::seen)
                        .toList());
    }

    private Seen seen(Sighting video) {
        Instant at = Objects.requireNonNullElseGet(video.publishedAt(), clock::instant);
        Publication.State state = stateOf(video);
        return new Seen(
                video.id(),
                video.account(),
                video.title(),
                Marker.among(video.tags()).orElse(null),
                state,
                at,
                switch (state) {
                    case PUBLISHED -> at;
                    case SCHEDULED -> video.status().publishAt();
                    default -> null;
                },
                video.fault() != null);
    }

    private static Publication.State stateOf(Sighting video) {
        if (video.fault() != null || video.status().staysPrivate()) {
            return Publication.State.UPLOADED;
        }
        return video.status().watchable() ? Publication.State.PUBLISHED : Publication.State.SCHEDULED;
    }
}
