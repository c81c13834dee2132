package dev.bowerbird.production.stock;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Similarity;
import dev.bowerbird.library.MediaFile;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceRequest;
import dev.bowerbird.signals.text.PlainText;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Photos or music from Openverse, asked without a key.
 *
 * @param leastSeconds how long a track must be
 */
public record Openverse(Service service, MediaFile.Kind kind, double leastSeconds) implements Catalogue {
    /** It allows 200, and a search that is repeated after an error counts twice. */
    private static final Ration DAILY = new Ration(180, Duration.ofDays(1));

    private static final int MOST_TAGS = 8;
    private static final Pattern SUNG =
            Pattern.compile("(?i)\\b(?:vocals?|voice|lyrics|singer|singing|rap|choir|spoken|speech|feat)\\b");

    static Openverse photos(Service service) {
        return new Openverse(paced(service), MediaFile.Kind.PHOTO, 0);
    }

    /** Empty when the studio is offline and the owner gave no address for it. Blocks. */
    public static Optional<Openverse> music(Settings settings, Channel channel, double leastSeconds) {
        return Source.OPENVERSE
                .service(settings, channel)
                .map(service -> new Openverse(paced(service), MediaFile.Kind.MUSIC, leastSeconds));
    }

    private static Service paced(Service service) {
        return service.withPace(1, 20);
    }

    @Override
    public List<ServiceRequest> searches(String words) {
        ServiceRequest search = ServiceRequest.get(kind == MediaFile.Kind.MUSIC ? "/v1/audio/" : "/v1/images/")
                .query("q", PlainText.topic(words))
                .query("license", "cc0,pdm,by")
                .query("page_size", 20);
        return List.of(kind == MediaFile.Kind.MUSIC ? search.query("category", "music") : search);
    }

    @Override
    public List<Listed> read(JsonNode reply) {
        return entries(reply.path("results"))
                .filter(result -> !result.path("mature").asBoolean())
                .filter(result -> kind == MediaFile.Kind.MUSIC ? isABed(result) : isAPhoto(result))
                .flatMap(result -> work(result).stream())
                .toList();
    }

    @Override
    public List<Ration> rations() {
        return List.of(DAILY);
    }

    @Override
    public boolean scarce() {
        return true;
    }

    /** Its copies of what Commons holds have lost the restrictions that Commons states. */
    private static boolean isAPhoto(JsonNode result) {
        return !result.path("source").asText().equals("wikimedia")
                && Inspection.mayBeLargeEnough(
                        result.path("width").asInt(), result.path("height").asInt());
    }

    /** A voice under the narration would fight it, so a track must say that it has none. */
    private boolean isABed(JsonNode result) {
        String words = Stream.concat(
                        tags(result), result.path("genres").valueStream().map(JsonNode::asText))
                .collect(Collectors.joining(" ", result.path("title").asText("") + " ", ""));
        return result.path("duration").asDouble() / 1000 >= leastSeconds
                && Similarity.words(words).contains("instrumental")
                && !SUNG.matcher(words).find();
    }

    private Optional<Listed> work(JsonNode result) {
        String code = result.path("license").asText("");
        String named =
                code.equals("by") ? "cc by " + result.path("license_version").asText("") : code;
        if (Vocabulary.isUnfit(tags(result).collect(Collectors.joining(" ")))) {
            return Optional.empty();
        }
        return Licence.named(named)
                .flatMap(licence -> Listed.of(
                        kind,
                        Caption.of(
                                result.path("title").asText(""),
                                tags(result).limit(MOST_TAGS).collect(Collectors.joining(", "))),
                        result.path("creator").asText(""),
                        licence,
                        result.path("foreign_landing_url").asText(""),
                        result.path("url").asText("")));
    }

    private static Stream<String> tags(JsonNode result) {
        return result.path("tags").valueStream().map(tag -> tag.path("name").asText(""));
    }
}
