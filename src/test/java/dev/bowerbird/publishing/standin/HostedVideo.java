package dev.bowerbird.publishing.standin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bowerbird.core.Hashes;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** A video on the stand-in. A test may change it as its owner or YouTube would. */
public final class HostedVideo {
    public final String id;
    public final String account;
    public final ObjectNode snippet;
    public final String sha256;
    public final List<String> captions = new CopyOnWriteArrayList<>();

    public final List<String> captionLanguages = new CopyOnWriteArrayList<>();
    final Instant uploadedAt;
    private final Clock clock;
    private ObjectNode status;
    private String uploadStatus;
    private @Nullable String rejection;
    private @Nullable Instant publicSince;
    private boolean covered;
    private volatile Duration length = Duration.ofSeconds(30);

    HostedVideo(String account, JsonNode details, String sha256, boolean processed, Clock clock) {
        this.id = Hashes.of(UUID.randomUUID().toString()).substring(0, 9) + "-_";
        this.account = account;
        this.snippet = (ObjectNode) details.path("snippet").deepCopy();
        this.status = (ObjectNode) details.path("status").deepCopy();
        this.sha256 = sha256;
        this.uploadStatus = processed ? "processed" : "uploaded";
        this.clock = clock;
        this.uploadedAt = clock.instant();
        this.publicSince = status.path("privacyStatus").asText().equals("public") ? uploadedAt : null;
    }

    public String title() {
        return snippet.path("title").asText();
    }

    /** As it is at the stand-in's present time. */
    public synchronized ObjectNode status() {
        Instant planned =
                status.has("publishAt") ? Instant.parse(status.get("publishAt").asText()) : null;
        if (planned != null && !planned.isAfter(clock.instant()) && rejection == null) {
            goPublic(planned);
        }
        ObjectNode shown = status.deepCopy().put("uploadStatus", uploadStatus);
        return rejection == null ? shown : shown.put("rejectionReason", rejection);
    }

    public String privacy() {
        return status().path("privacyStatus").asText();
    }

    public Optional<Instant> publishAt() {
        return Optional.ofNullable(status().get("publishAt")).map(time -> Instant.parse(time.asText()));
    }

    /** Empty if it has never been public. */
    public synchronized Optional<Instant> publicSince() {
        status();
        return Optional.ofNullable(publicSince);
    }

    public synchronized boolean covered() {
        return covered;
    }

    /** As its owner would in YouTube Studio. */
    public synchronized void goPublic() {
        goPublic(clock.instant());
    }

    /** As YouTube may, whatever was asked for. */
    public synchronized void keepPrivate() {
        status.put("privacyStatus", "private").remove("publishAt");
    }

    public void lasts(Duration time) {
        length = time;
    }

    public synchronized void finishProcessing() {
        uploadStatus = "processed";
    }

    public synchronized void reject(String reason) {
        uploadStatus = "rejected";
        rejection = reason;
    }

    synchronized void cover() {
        Breach.unless(uploadStatus.equals("processed"), "A Short takes a thumbnail only once it is processed");
        covered = true;
    }

    /** An update erases what it leaves out. */
    synchronized void replaceStatus(JsonNode next) {
        Breach.unless(!next.has("publishAt") || publicSince().isEmpty(), "publishAt on a video that has been public");
        status = (ObjectNode) next.deepCopy();
        if (status.path("privacyStatus").asText().equals("public") && publicSince == null) {
            publicSince = clock.instant();
        }
    }

    Map<String, Object> resource(List<String> parts) {
        Map<String, Object> resource = new HashMap<>(Map.of("kind", "youtube#video", "id", id));
        if (parts.contains("snippet")) {
            String publishedAt = publicSince().orElse(uploadedAt).toString();
            resource.put("snippet", snippet.deepCopy().put("channelId", account).put("publishedAt", publishedAt));
        }
        if (parts.contains("status")) {
            resource.put("status", status());
        }
        if (parts.contains("contentDetails")) {
            resource.put("contentDetails", Map.of("duration", length.toString()));
        }
        return resource;
    }

    private void goPublic(Instant time) {
        status.put("privacyStatus", "public").remove("publishAt");
        publicSince = time;
    }
}
