package dev.bowerbird.web.api;

import dev.bowerbird.item.Item;
import dev.bowerbird.item.Video;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

/** Where an item's video is served. The addresses change with the video, so a browser never shows an earlier revision. */
@RegisterForReflection
public record MediaLinks(String video, String poster, String captions, String transcript) {
    /** Null while the item has no video. */
    public static @Nullable MediaLinks of(Item item) {
        Video video = item.video();
        return video == null
                ? null
                : new MediaLinks(
                        link(item, "video", video),
                        link(item, "poster", video),
                        link(item, "captions", video),
                        link(item, "transcript", video));
    }

    private static String link(Item item, String part, Video video) {
        return "/api/v1/items/%s/%s?v=%.10s".formatted(item.id(), part, video.file());
    }
}
