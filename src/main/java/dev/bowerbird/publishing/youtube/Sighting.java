package dev.bowerbird.publishing.youtube;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A video as YouTube reports it.
 *
 * @param account the id of the channel that it is on
 * @param fault YouTube's reason for failing, rejecting or deleting it; null when it has not
 * @param publishedAt when it went public, or when it was uploaded if it has not
 */
public record Sighting(
        String id,
        String account,
        String title,
        List<String> tags,
        Status status,
        boolean processed,
        @Nullable String fault,
        @Nullable Instant publishedAt) {
    private static final Set<String> ENDED = Set.of("failed", "rejected", "deleted");

    static Sighting of(JsonNode video) {
        JsonNode status = video.path("status");
        if (!status.hasNonNull("privacyStatus")) {
            throw new YouTubeException(
                    YouTubeException.Kind.OTHER, "YouTube did not say whether the video is private.");
        }
        String stage = status.path("uploadStatus").asText();
        String reason = status.path(stage.equals("failed") ? "failureReason" : "rejectionReason")
                .asText(stage);
        JsonNode snippet = video.path("snippet");
        return new Sighting(
                video.path("id").asText(),
                snippet.path("channelId").asText(),
                snippet.path("title").asText(),
                snippet.path("tags").valueStream().map(JsonNode::asText).toList(),
                Json.mapper().convertValue(status, Status.class),
                stage.equals("processed"),
                ENDED.contains(stage) ? reason : null,
                Json.mapper().convertValue(snippet.get("publishedAt"), Instant.class));
    }

    public boolean accountClosed() {
        return "uploaderAccountSuspended".equals(fault) || "uploaderAccountClosed".equals(fault);
    }

    /** Only for a video whose account is closed. */
    public YouTubeException closure() {
        return new YouTubeException(
                YouTubeException.Kind.CHANNEL_CLOSED,
                String.valueOf(fault),
                Duration.ZERO,
                "YouTube rejected a video (%s).".formatted(fault));
    }

    /** What is left of an upload that never finished. */
    public boolean aborted() {
        return "uploadAborted".equals(fault);
    }
}
