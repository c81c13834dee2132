package dev.bowerbird.publishing.youtube;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.Json;
import io.smallrye.mutiny.Uni;
import java.io.ByteArrayOutputStream;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** One YouTube channel's videos. Every call is safe to repeat, and fails with {@link YouTubeException}. */
public final class Videos {
    static final String JSON = "application/json; charset=UTF-8";

    private static final String VIDEOS = "/youtube/v3/videos";
    private static final int IDS_A_CALL = 50;

    private final Calls calls;
    private final Grant.Account account;

    Videos(Calls calls, Grant.Account account) {
        this.calls = calls;
        this.account = account;
    }

    /** Empty when it is gone, or is another channel's private video. */
    public Uni<Optional<Sighting>> look(String id) {
        return look(List.of(id)).map(found -> found.stream().findFirst());
    }

    /** Gives the status as YouTube has it now. */
    public Uni<Status> update(String id, Status status) {
        HttpRequest.Builder request = Calls.to(VIDEOS, "part", "status")
                .header("Content-Type", JSON)
                .PUT(BodyPublishers.ofString(Json.write(Map.of("id", id, "status", status))));
        return calls.paid(Cost.WRITE, request)
                .map(reply -> Sighting.of(reply.json()).status());
    }

    public Uni<Void> addCaptions(String id, String language, byte[] subtitles) {
        String boundary = "bowerbird-" + UUID.randomUUID();
        String details = Json.write(Map.of("snippet", Map.of("videoId", id, "language", language, "name", "")));
        String head = String.join(
                "\r\n",
                "--" + boundary,
                "Content-Type: " + JSON,
                "",
                details,
                "--" + boundary,
                "Content-Type: application/octet-stream",
                "",
                "");
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        body.writeBytes(head.getBytes(StandardCharsets.UTF_8));
        body.writeBytes(subtitles);
        body.writeBytes(("\r\n--" + boundary + "--\r\n").getBytes(StandardCharsets.UTF_8));
        HttpRequest.Builder request = Calls.to(
                        "/upload/youtube/v3/captions", "uploadType", "multipart", "part", "snippet")
                .header("Content-Type", "multipart/related; boundary=" + boundary)
                .POST(BodyPublishers.ofByteArray(body.toByteArray()));
        return calls.paid(Cost.CAPTIONS, request)
                .replaceWithVoid()
                .onFailure(because("captionExists"))
                .recoverWithNull();
    }

    public Uni<Void> setCover(String id, byte[] jpeg) {
        HttpRequest.Builder request = Calls.to(
                        "/upload/youtube/v3/thumbnails/set", "uploadType", "media", "videoId", id)
                .header("Content-Type", "image/jpeg")
                .POST(BodyPublishers.ofByteArray(jpeg));
        return calls.paid(Cost.WRITE, request).replaceWithVoid();
    }

    /** The channel's videos, newest first, until a whole page of them is older than that. */
    public Uni<List<Sighting>> since(Instant oldest) {
        return since(oldest, "");
    }

    private Uni<List<Sighting>> since(Instant oldest, String pageToken) {
        return page(pageToken).chain(page -> {
            List<String> ids = idsOn(page);
            String next = page.path("nextPageToken").asText("");
            return look(ids)
                    .chain(videos -> next.isEmpty() || allBefore(videos, oldest)
                            ? Uni.createFrom().item(videos)
                            : since(oldest, next)
                                    .map(older -> Stream.concat(videos.stream(), older.stream())
                                            .toList()));
        });
    }

    /** About that many of the channel's newest videos, and those of these that are on it. */
    public Uni<List<Hosted>> newestAnd(int most, List<String> others) {
        return newestIds(most, "")
                .map(newest -> Stream.concat(newest.stream(), others.stream())
                        .distinct()
                        .gather(Gatherers.windowFixed(IDS_A_CALL))
                        .toList())
                .chain(batches -> Joins.inTurn(batches, this::describe))
                .map(all -> all.stream()
                        .flatMap(List::stream)
                        .filter(video -> video.sighting().account().equals(account.id()))
                        .toList());
    }

    private Uni<List<String>> newestIds(int most, String pageToken) {
        return page(pageToken).chain(page -> {
            List<String> ids = idsOn(page);
            String next = page.path("nextPageToken").asText("");
            return next.isEmpty() || ids.isEmpty() || ids.size() >= most
                    ? Uni.createFrom().item(ids)
                    : newestIds(most - ids.size(), next)
                            .map(older ->
                                    Stream.concat(ids.stream(), older.stream()).toList());
        });
    }

    private Uni<List<Hosted>> describe(List<String> ids) {
        return calls.paid(
                        Cost.READ,
                        Calls.to(VIDEOS, "part", "snippet,status,contentDetails", "id", String.join(",", ids)))
                .map(reply ->
                        reply.json().path("items").valueStream().map(Hosted::of).toList());
    }

    private static List<String> idsOn(JsonNode page) {
        return page.path("items")
                .valueStream()
                .map(entry -> entry.at("/contentDetails/videoId").asText())
                .toList();
    }

    private Uni<JsonNode> page(String token) {
        List<String> query =
                new ArrayList<>(List.of("part", "contentDetails", "playlistId", account.uploads(), "maxResults", "50"));
        if (!token.isEmpty()) {
            query.addAll(List.of("pageToken", token));
        }
        return calls.paid(Cost.READ, Calls.to("/youtube/v3/playlistItems", query.toArray(String[]::new)))
                .map(Reply::json)
                // A channel without videos may have no playlist yet.
                .onFailure(because("playlistNotFound"))
                .recoverWithItem(Json.mapper().missingNode());
    }

    private Uni<List<Sighting>> look(List<String> ids) {
        return ids.isEmpty()
                ? Uni.createFrom().item(List.of())
                : calls.paid(Cost.READ, Calls.to(VIDEOS, "part", "snippet,status", "id", String.join(",", ids)))
                        .map(reply -> reply.json()
                                .path("items")
                                .valueStream()
                                .map(Sighting::of)
                                .toList());
    }

    private static boolean allBefore(List<Sighting> videos, Instant oldest) {
        return !videos.isEmpty()
                && videos.stream().map(Sighting::publishedAt).allMatch(time -> time != null && time.isBefore(oldest));
    }

    private static Predicate<Throwable> because(String reason) {
        return failure ->
                failure instanceof YouTubeException call && call.reason().equals(reason);
    }
}
