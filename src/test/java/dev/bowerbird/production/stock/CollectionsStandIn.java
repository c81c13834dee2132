package dev.bowerbird.production.stock;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bowerbird.core.Json;
import dev.bowerbird.library.Terms;
import dev.bowerbird.providers.Answer;
import dev.bowerbird.providers.services.StrictService;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** Commons, NASA and Openverse on one port, which hold what a test adds. Each checks its documented parameters. */
public final class CollectionsStandIn extends StrictService {
    private final List<ObjectNode> commons = new CopyOnWriteArrayList<>();
    private final List<ObjectNode> nasa = new CopyOnWriteArrayList<>();
    private final List<ObjectNode> openverse = new CopyOnWriteArrayList<>();
    private int files;

    public CollectionsStandIn() {
        on("GET /w/api\\.php", this::searchCommons);
        on("GET /search", this::searchNasa);
        on("GET /v1/(images|audio)/", this::searchOpenverse);
    }

    /** A distinct photo that is large enough. */
    String photo() {
        return serve(StockRig.photo(900, 600, 10 * files));
    }

    public String serve(byte[] bytes) {
        return file("/files/" + ++files, "application/octet-stream", bytes);
    }

    /** Gives the file's {@code imageinfo}, which the test may change. */
    ObjectNode onCommons(String title, String licence, String address) {
        ObjectNode page =
                node().put("ns", 6).put("title", "File:" + title + ".jpg").put("index", commons.size() + 1);
        ObjectNode file = page.putArray("imageinfo").addObject();
        file.put("mime", "image/jpeg").put("width", 4000).put("height", 3000).put("thumburl", address);
        file.put("descriptionurl", "https://commons.example/wiki/File:" + title.replace(' ', '_') + ".jpg");
        state(file, "LicenseShortName", licence);
        state(file, "Artist", "<a href=\"//commons.example/wiki/User:Lens\">Lens &amp; Light</a>");
        commons.add(page);
        return file;
    }

    static void state(ObjectNode file, String fact, String value) {
        file.withObjectProperty("extmetadata").putObject(fact).put("value", value);
    }

    /** Gives the item's data. Its files have a space in their names, as some of NASA's have. */
    ObjectNode atNasa(String title) {
        String id = "PIA 0" + ++files;
        String large = file("/image/" + id + "~large.jpg", "image/jpeg", StockRig.photo(900, 600, 10 * files));
        List<Map<String, String>> copies = List.of(Map.of("href", url() + "/image/orig.tif"), Map.of("href", large));
        on("GET /asset/" + id, _ -> Answer.json(200, Map.of("collection", Map.of("items", copies))));
        ObjectNode data = node().put("nasa_id", id).put("media_type", "image").put("title", title);
        nasa.add(data);
        return data;
    }

    /** Gives the result. */
    public ObjectNode onOpenverse(String title, String licence, String address, String... tags) {
        ObjectNode result = node().put("title", title)
                .put("url", address)
                .put("creator", "Field Recorder")
                .put("mature", false);
        result.put("license", licence)
                .put("license_version", "2.0")
                .putNull("width")
                .putNull("height");
        result.put("foreign_landing_url", "https://works.example/" + openverse.size());
        Stream.of(tags)
                .forEach(tag -> result.withArrayProperty("tags").addObject().put("name", tag));
        openverse.add(result);
        return result;
    }

    private Answer searchCommons(Asked asked) {
        assertThat(asked.header("User-Agent")).matches("Bowerbird/[\\d.]+( \\(.+\\))?");
        assertThat(asked.query())
                .containsAllEntriesOf(Map.of(
                        "action",
                        "query",
                        "format",
                        "json",
                        "formatversion",
                        "2",
                        "generator",
                        "search",
                        "gsrnamespace",
                        "6",
                        "prop",
                        "imageinfo"));
        assertThat(asked.query().get("iiprop").split("\\|")).contains("url", "size", "mime", "extmetadata");
        assertThat(asked.query().get("iiurlwidth")).isIn("500", "960", "1280", "1920", "3840");
        assertThat(asked.query().get("gsrsearch")).endsWith(" filetype:bitmap");
        List<ObjectNode> pages =
                matching(commons, asked.query().get("gsrsearch").replace(" filetype:bitmap", ""));
        return Answer.json(
                200,
                pages.isEmpty() ? Map.of("batchcomplete", true) : Map.of("query", Map.of("pages", pages.reversed())));
    }

    private Answer searchNasa(Asked asked) {
        assertThat(asked.query()).containsOnlyKeys("q", "media_type").containsEntry("media_type", "image");
        List<Map<String, List<ObjectNode>>> items = matching(nasa, asked.query().get("q")).stream()
                .map(data -> Map.of("data", List.of(data)))
                .toList();
        return Answer.json(200, Map.of("collection", Map.of("items", items)));
    }

    /** It ignores the licences that are asked for, so that the client's own check is tested. */
    private Answer searchOpenverse(Asked asked) {
        assertThat(asked.query().keySet()).isSubsetOf("q", "license", "page_size", "category");
        assertThat(asked.query().get("license").split(",")).isSubsetOf("cc0", "pdm", "by");
        assertThat(Integer.parseInt(asked.query().get("page_size"))).isBetween(1, 20);
        assertThat(asked.query().get("q")).hasSizeBetween(1, 200);
        assertThat(asked.query().get("category")).isEqualTo(asked.path().contains("audio") ? "music" : null);
        return Answer.json(
                200, Map.of("results", matching(openverse, asked.query().get("q"))));
    }

    /** Like the real ones, it finds what has every word. */
    private static List<ObjectNode> matching(List<ObjectNode> works, String words) {
        assertThat(words).matches("[\\p{Ll}\\p{N} ]+");
        return works.stream()
                .filter(work ->
                        Terms.of(work.toString().replaceAll("[\\W_]", " ")).containsAll(Terms.of(words)))
                .toList();
    }

    private static ObjectNode node() {
        return Json.mapper().createObjectNode();
    }
}
