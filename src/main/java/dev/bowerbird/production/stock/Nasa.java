package dev.bowerbird.production.stock;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.library.MediaFile;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceRequest;
import dev.bowerbird.providers.web.Addresses;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Photos from NASA's image library. It states no licences, so only what is credited to NASA itself is taken. */
record Nasa(Service service) implements Catalogue {
    private static final Pattern CLAIMED = Pattern.compile(
            "(?i)©|&copy;|\\(c\\)\\s*\\d|copyright|rights reserved|courtesy|permission|\\bCC[ -]BY|getty|reuters|associated press"
                    + "|spacex|maxar|digitalglobe");
    private static final Pattern CREDIT_LINE = Pattern.compile("(?i)\\bcredits?\\s*:\\s*(\\S.{0,80})");
    private static final Pattern OWN = Pattern.compile("(?i)\\(?(?:NASA|JPL)\\b.*");

    /** A large copy is about 1920 pixels long, where an original can be hundreds of megabytes. */
    private static final List<String> COPIES = List.of("~large.jpg", "~orig.jpg", "~orig.png", "~medium.jpg");

    static Nasa at(Service service) {
        return new Nasa(service.withPace(2, 60));
    }

    @Override
    public List<ServiceRequest> searches(String words) {
        return List.of(ServiceRequest.get("/search").query("q", words).query("media_type", "image"));
    }

    @Override
    public List<Listed> read(JsonNode reply) {
        return entries(reply.at("/collection/items"))
                .flatMap(item -> work(item.at("/data/0")).stream())
                .toList();
    }

    @Override
    public Optional<String> address(Listed work, Function<ServiceRequest, JsonNode> ask) {
        List<String> files = ask.apply(ServiceRequest.get("/asset/" + Addresses.encoded(work.file())))
                .at("/collection/items")
                .valueStream()
                .map(item -> item.path("href").asText())
                .toList();
        return COPIES.stream()
                .flatMap(ending -> files.stream().filter(file -> file.endsWith(ending)))
                .findFirst()
                .map(file -> file.replaceFirst("^http:(?=//[\\w.-]+\\.nasa\\.gov/)", "https:"));
    }

    private static Optional<Listed> work(JsonNode data) {
        String description = data.path("description").asText("");
        List<String> credits = Stream.concat(
                        Stream.of("photographer", "secondary_creator")
                                .map(field -> Caption.plain(data.path(field).asText(""))),
                        CREDIT_LINE
                                .matcher(Caption.plain(description))
                                .results()
                                .map(line -> line.group(1).replaceFirst("(?<=\\w\\w)\\.(?: .*)?$", "")))
                .filter(credit -> !credit.isEmpty())
                .toList();
        if (!data.path("media_type").asText().equals("image")
                || data.has("rights")
                || CLAIMED.matcher(data.toString()).find()
                || !credits.stream().allMatch(OWN.asMatchPredicate())) {
            return Optional.empty();
        }
        String id = data.path("nasa_id").asText("");
        return Listed.of(
                MediaFile.Kind.PHOTO,
                Caption.of(data.path("title").asText(""), description),
                credits.isEmpty() ? "NASA" : credits.getFirst(),
                Licence.PUBLIC_DOMAIN,
                "https://images.nasa.gov/details/" + Addresses.encoded(id),
                id);
    }
}
