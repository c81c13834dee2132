package dev.bowerbird.production.stock;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.item.Aspect;
import dev.bowerbird.library.MediaFile;
import dev.bowerbird.production.explainer.language.Lexicon;
import dev.bowerbird.providers.Key;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceRequest;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Clips and photos from Pexels, in the video's own shape. */
record Pexels(Service service, Aspect aspect) implements Catalogue {
    /** It allows 200 an hour and 20,000 a month. */
    private static final List<Ration> RATIONS =
            List.of(new Ration(180, Duration.ofHours(1)), new Ration(600, Duration.ofDays(1)));

    private static final int FULL_SIDE = 1080;
    private static final int LEAST_SECONDS = 5;
    private static final int MOST_SECONDS = 60;

    /** A clip has no title but the words in its page's address. */
    private static final Pattern SLUG = Pattern.compile("/([^/]+)-\\d+/?$");

    static Pexels at(Service service, Key key, Aspect aspect) {
        return new Pexels(service.withKey("Authorization", "", key).withPace(2, 60), aspect);
    }

    @Override
    public List<ServiceRequest> searches(String words) {
        String orientation = switch (aspect) {
            case UPRIGHT -> "portrait";
            case SQUARE -> "square";
            case WIDE -> "landscape";
        };
        return Stream.of("/v1/videos/search", "/v1/search")
                .map(path -> ServiceRequest.get(path)
                        .query("query", words)
                        .query("orientation", orientation)
                        .query("per_page", 30))
                .toList();
    }

    @Override
    public List<Listed> read(JsonNode reply) {
        return reply.has("videos")
                ? entries(reply.path("videos"))
                        .flatMap(video -> clip(video).stream())
                        .toList()
                : entries(reply.path("photos"))
                        .flatMap(photo -> photo(photo).stream())
                        .toList();
    }

    @Override
    public List<Ration> rations() {
        return RATIONS;
    }

    private static Optional<Listed> photo(JsonNode photo) {
        String page = photo.path("url").asText("");
        return Listed.of(
                MediaFile.Kind.PHOTO,
                Caption.of(wordsIn(page), photo.path("alt").asText("")),
                onPexels(photo.path("photographer")),
                Licence.PEXELS,
                page,
                photo.at("/src/original").asText(""));
    }

    private static Optional<Listed> clip(JsonNode video) {
        String page = video.path("url").asText("");
        int seconds = video.path("duration").asInt();
        return video.path("video_files")
                .valueStream()
                .filter(file -> seconds >= LEAST_SECONDS && seconds <= MOST_SECONDS)
                .filter(file -> file.path("file_type").asText().equals("video/mp4")
                        && shortSide(file) >= Inspection.LEAST_SHORT_SIDE)
                .min(Comparator.comparingInt(file -> Math.abs(shortSide(file) - FULL_SIDE)))
                .flatMap(file -> Listed.of(
                        MediaFile.Kind.CLIP,
                        Caption.of(wordsIn(page), ""),
                        onPexels(video.at("/user/name")),
                        Licence.PEXELS,
                        page,
                        file.path("link").asText("")));
    }

    private static int shortSide(JsonNode file) {
        return Math.min(file.path("width").asInt(), file.path("height").asInt());
    }

    private static String onPexels(JsonNode name) {
        return name.asText("").isBlank() ? "Pexels" : name.asText() + " on Pexels";
    }

    private static String wordsIn(String page) {
        Matcher slug = SLUG.matcher(page);
        return slug.find() ? Lexicon.capitalised(slug.group(1).replace('-', ' ')) : "";
    }
}
