package dev.bowerbird.production.stock;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.library.MediaFile;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceException;
import dev.bowerbird.providers.services.ServiceRequest;
import dev.bowerbird.providers.web.Fetcher;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Photos from Wikimedia Commons. */
record Commons(Service service) implements Catalogue {
    private static final int A_MINUTE_WITH_A_CONTACT = 200;
    private static final int A_MINUTE_WITHOUT = 10;

    /** One of the fixed widths in which Commons serves thumbnails. */
    private static final int WIDTH = 1920;

    private static final Pattern DOUBTED = Pattern.compile(
            "(?i)deletion request|copyright violation|licen[sc]e review needed|without a (?:source|licen[sc]e)|missing permission"
                    + "|disputed|with watermarks|AI-generated");

    static Commons at(Service service) {
        boolean hasContact = !service.userAgent().equals(Fetcher.USER_AGENT);
        return new Commons(service.withPace(1, hasContact ? A_MINUTE_WITH_A_CONTACT : A_MINUTE_WITHOUT));
    }

    @Override
    public List<ServiceRequest> searches(String words) {
        return List.of(ServiceRequest.get("/w/api.php")
                .query("action", "query")
                .query("format", "json")
                .query("formatversion", 2)
                .query("generator", "search")
                .query("gsrnamespace", 6)
                .query("gsrlimit", 40)
                .query("gsrsearch", words + " filetype:bitmap")
                .query("prop", "imageinfo")
                .query("iiprop", "url|size|mime|extmetadata")
                .query("iiextmetadatalanguage", "en")
                .query("iiurlwidth", WIDTH));
    }

    @Override
    public List<Listed> read(JsonNode reply) {
        // Errors come with a status of 200, and a search without hits has no "query".
        if (reply.has("error")) {
            throw ServiceException.refused(
                    service,
                    "refused the search (%s)".formatted(reply.at("/error/code").asText()));
        }
        if (reply.isObject() && !reply.has("query")) {
            return List.of();
        }
        return entries(reply.at("/query/pages"))
                .sorted(Comparator.comparingInt(page -> page.path("index").asInt()))
                .flatMap(page -> work(page.path("title").asText(), page.at("/imageinfo/0")).stream())
                .toList();
    }

    private static Optional<Listed> work(String title, JsonNode file) {
        JsonNode facts = file.path("extmetadata");
        if (!file.path("mime").asText().matches("image/(?:jpeg|png|tiff)")
                || !Inspection.mayBeLargeEnough(
                        file.path("width").asInt(), file.path("height").asInt())
                || isRestricted(facts)) {
            return Optional.empty();
        }
        String author = fact(facts, "Attribution").isEmpty() ? fact(facts, "Artist") : fact(facts, "Attribution");
        return licence(facts)
                .flatMap(licence -> Listed.of(
                        MediaFile.Kind.PHOTO,
                        Caption.of(title, fact(facts, "ImageDescription")),
                        author,
                        licence,
                        file.path("descriptionurl").asText(""),
                        file.path("thumburl").asText(file.path("url").asText(""))));
    }

    /** Restrictions are those besides copyright, such as a trademark or a person's right to their image. */
    private static boolean isRestricted(JsonNode facts) {
        String categories = fact(facts, "Categories");
        return !fact(facts, "Restrictions").isEmpty()
                || !fact(facts, "DeletionReason").isEmpty()
                || !fact(facts, "NonFree").matches("(?i)|false|0")
                || DOUBTED.matcher(categories).find()
                || Vocabulary.isUnfit(categories);
    }

    /** Where both a code and a name are given, both must allow the use. */
    private static Optional<Licence> licence(JsonNode facts) {
        List<Optional<Licence>> stated = Stream.of(fact(facts, "License"), fact(facts, "LicenseShortName"))
                .filter(text -> !text.isEmpty())
                .map(Licence::named)
                .toList();
        return stated.contains(Optional.<Licence>empty())
                ? Optional.empty()
                : stated.stream().flatMap(Optional::stream).max(Comparator.comparing(Licence::needsAuthor));
    }

    private static String fact(JsonNode facts, String name) {
        return Caption.plain(facts.path(name).path("value").asText(""));
    }
}
