package dev.bowerbird.publishing.standin;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;

/** The Data API's channels, playlists, videos, captions and thumbnails. */
final class VideoService {
    private static final int MOST_RESULTS = 50;

    private final Clock clock;
    final List<HostedVideo> videos = new CopyOnWriteArrayList<>();
    Duration listingDelay = Duration.ZERO;
    boolean processesAtOnce = true;

    VideoService(Clock clock) {
        this.clock = clock;
    }

    HostedVideo add(String account, JsonNode details, String sha256) {
        HostedVideo video = new HostedVideo(account, details, sha256, processesAtOnce, clock);
        videos.add(video);
        return video;
    }

    Answer channels(Call call, String account) {
        Breach.unless(call.query("mine").equals("true"), "channels.list needs a filter");
        Map<String, Object> channel = new HashMap<>(Map.of("kind", "youtube#channel", "id", account));
        if (parts(call).contains("snippet")) {
            channel.put("snippet", Map.of("title", account.substring(2).replace('_', ' ')));
        }
        if (parts(call).contains("contentDetails")) {
            channel.put("contentDetails", Map.of("relatedPlaylists", Map.of("uploads", uploadsOf(account))));
        }
        return Answer.json(200, Map.of("kind", "youtube#channelListResponse", "items", List.of(channel)));
    }

    Answer playlist(Call call, String account) {
        Breach.unless(call.query("playlistId").equals(uploadsOf(account)), "Another channel's playlist");
        Breach.unless(parts(call).equals(List.of("contentDetails")), "Only contentDetails is served");
        int size = Integer.parseInt(call.query.getOrDefault("maxResults", "5"));
        int first = Integer.parseInt(call.query.getOrDefault("pageToken", "0"));
        Breach.unless(size <= MOST_RESULTS, "maxResults is at most 50");
        List<HostedVideo> listed = videos.reversed().stream()
                .filter(video -> video.account.equals(account))
                .filter(video -> !video.uploadedAt.plus(listingDelay).isAfter(clock.instant()))
                .toList();
        if (listed.isEmpty()) {
            return Answer.error(404, "playlistNotFound");
        }
        Map<String, Object> page = new HashMap<>();
        page.put(
                "items",
                listed.stream()
                        .skip(first)
                        .limit(size)
                        .map(video -> Map.of("contentDetails", Map.of("videoId", video.id)))
                        .toList());
        if (first + size < listed.size()) {
            page.put("nextPageToken", String.valueOf(first + size));
        }
        return Answer.json(200, page);
    }

    Answer list(Call call, String account) {
        List<String> ids = List.of(call.query("id").split(",", -1));
        Breach.unless(!call.query("id").isEmpty() && ids.size() <= MOST_RESULTS, "videos.list takes 1 to 50 ids");
        List<?> found = videos.stream()
                .filter(video -> ids.contains(video.id))
                .filter(video ->
                        video.account.equals(account) || !video.privacy().equals("private"))
                .map(video -> video.resource(parts(call)))
                .toList();
        return Answer.json(200, Map.of("kind", "youtube#videoListResponse", "items", found));
    }

    Answer update(Call call, String account) {
        Breach.unless(parts(call).equals(List.of("status")), "An update would erase the snippet");
        VideoRules.checkStatus(call.json().path("status"));
        return own(call.json().path("id").asText(), account, video -> {
            video.replaceStatus(call.json().path("status"));
            return Answer.json(200, video.resource(parts(call)));
        });
    }

    Answer captions(Call call, String account) {
        JsonNode snippet = call.json().path("snippet");
        Breach.unless(call.query("uploadType").equals("multipart"), "uploadType must be multipart");
        Breach.unless(parts(call).equals(List.of("snippet")), "part must be snippet");
        Breach.unless(snippet.hasNonNull("language") && snippet.hasNonNull("name"), "No language or name");
        return own(snippet.path("videoId").asText(), account, video -> {
            if (!video.captions.isEmpty()) {
                return Answer.error(409, "captionExists");
            }
            video.captions.add(call.media());
            video.captionLanguages.add(snippet.path("language").asText());
            return Answer.json(200, Map.of("kind", "youtube#caption", "id", "track", "snippet", snippet));
        });
    }

    Answer cover(Call call, String account) {
        boolean jpeg = call.body.length > 2 && call.body[0] == (byte) 0xFF && call.body[1] == (byte) 0xD8;
        Breach.unless(jpeg && call.header("content-type").equals("image/jpeg"), "A thumbnail is a JPEG");
        return own(call.query("videoId"), account, video -> {
            video.cover();
            return Answer.json(200, Map.of("kind", "youtube#thumbnailSetResponse", "items", List.of()));
        });
    }

    private Answer own(String id, String account, Function<HostedVideo, Answer> work) {
        return videos.stream()
                .filter(video -> video.id.equals(id))
                .findFirst()
                .map(video -> video.account.equals(account) ? work.apply(video) : Answer.error(403, "forbidden"))
                .orElseGet(() -> Answer.error(404, "videoNotFound"));
    }

    private static List<String> parts(Call call) {
        Breach.unless(!call.query("part").isEmpty(), "part is required");
        return List.of(call.query("part").split(",", -1));
    }

    private static String uploadsOf(String account) {
        return "UU" + account.substring(2);
    }
}
