package dev.bowerbird.evolution.github;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.evolution.remote.BareRepository;
import dev.bowerbird.evolution.remote.GitOverHttp;
import dev.bowerbird.evolution.remote.Loopback;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpacePushTest {
    private static final String TOKEN = "may-write";
    private static final String PICTURE = "JFIF\0 not text";

    @TempDir
    Path folder;

    private final Map<String, byte[]> stored = new ConcurrentHashMap<>();
    private final List<String> verified = new CopyOnWriteArrayList<>();
    private BareRepository project;
    private BareRepository space;
    private Loopback storage;
    private Loopback hub;
    private Settings settings;

    @BeforeEach
    void createSpace() throws IOException {
        project = BareRepository.project(folder.resolve("project"));
        project.write("README.md", "# A studio\n");
        project.write("Dockerfile", "FROM scratch\n");
        project.write("docs/the desk [1].jpg", PICTURE);
        project.push("main");
        space = BareRepository.ofVariants(folder.resolve("space"));
        space.inClone("rm", "-r", "variant_1");
        space.write("README.md", "---\nsdk: docker\n---\n");
        space.push("main");
        storage = new Loopback(this::store);
        hub = new Loopback(this::answer);
        settings = new Settings(
                new StudioFolder(folder),
                Map.of(
                        "BOWERBIRD_DEPLOY_URL",
                        hub.address() + "/spaces/owner/studio",
                        "BOWERBIRD_DEPLOY_TOKEN",
                        TOKEN));
    }

    @AfterEach
    void close() {
        hub.close();
        storage.close();
    }

    @Test
    void aSpaceGetsItsFrontMatterAndNoBinaryOrLargeFileInItsHistory() throws IOException {
        String table = "a,b\n".repeat(2_600_000);
        project.write("table.csv", table);
        String first = project.push("main");

        assertThat(deploy(false)).isEqualTo(new Deployment(first, "main", false));

        assertThat(space.inBare("show", "main:README.md"))
                .isEqualTo("---\ntitle: Bowerbird\nsdk: docker\napp_port: 7860\n---\n\n# A studio");
        assertThat(space.inBare("show", "main:docs/the desk [1].jpg"))
                .endsWith("oid sha256:%s\nsize %d".formatted(Hashes.of(PICTURE), PICTURE.length()));
        assertThat(stored).containsOnlyKeys(Hashes.of(PICTURE), Hashes.of(table));
        assertThat(stored.get(Hashes.of(PICTURE))).asString().isEqualTo(PICTURE);
        assertThat(verified).containsExactlyInAnyOrderElementsOf(stored.keySet());
        assertThat(space.inBare("log", "--numstat", "--format=", "main")).doesNotContain("-\t-\t");
        space.checkOut("main");
        assertThat(space.inClone("check-attr", "filter", "docs/the desk [1].jpg", "table.csv", "Dockerfile")
                        .lines())
                .map(line -> line.substring(line.lastIndexOf(' ') + 1))
                .containsExactly("lfs", "lfs", "unspecified");
    }

    @Test
    void aLateRunRollsNothingBackAndAnEditInTheSpaceGoesOnlyWhenAsked() throws IOException {
        String first = deploy(false).commit();
        project.write("Dockerfile", "FROM later\n");
        project.push("main");
        deploy(false);
        String tip = space.inBare("rev-parse", "main");

        assertThat(deploy(false).superseded()).isFalse();
        project.inClone("checkout", "--detach", first);
        assertThat(deploy(false).superseded()).isTrue();
        assertThat(space.inBare("rev-parse", "main")).isEqualTo(tip);
        assertThat(storage.requests).hasSize(1);

        space.checkOut("main");
        space.write("Dockerfile", "FROM edited\n");
        space.push("main");
        assertThatThrownBy(() -> deploy(false)).hasMessageContaining("--replace");
        deploy(true);
        assertThat(space.inBare("show", "main:Dockerfile")).isEqualTo("FROM scratch");
    }

    @Test
    void theOwnersFrontMatterIsKeptButForWhatTheImageNeeds() {
        assertThat(SpaceTree.withFrontMatter(
                        "\uFEFF---\r\ntitle: Mine\r\nsdk: gradio\r\npinned: true\r\n---\r\n\r\nText\n---\n"))
                .isEqualTo("---\ntitle: Mine\npinned: true\nsdk: docker\napp_port: 7860\n---\n\nText\n---\n");
    }

    private Deployment deploy(boolean replace) throws IOException {
        return Deployment.push(settings, project.clone, replace);
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        if (!path.contains("/lfs/")) {
            new GitOverHttp(space.bare, TOKEN).handle(exchange);
            return;
        }
        JsonNode request = Json.mapper().readTree(exchange.getRequestBody().readAllBytes());
        String login = Base64.getEncoder().encodeToString(("x-access-token:" + TOKEN).getBytes(StandardCharsets.UTF_8));
        if (!("Basic " + login).equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
            Loopback.answer(exchange, 401, "");
        } else if (path.equals("/spaces/owner/studio.git/info/lfs/objects/batch")) {
            List<?> objects =
                    request.path("objects").valueStream().map(this::offer).toList();
            Loopback.answer(exchange, 200, Json.write(Map.of("objects", objects)));
        } else {
            verified.add(request.path("oid").asText());
            Loopback.answer(exchange, 200, "{}");
        }
    }

    private Map<String, Object> offer(JsonNode object) {
        String oid = object.path("oid").asText();
        Map<String, Object> actions = Map.of(
                "upload", Map.of("href", storage.address() + "/" + oid, "header", Map.of("X-Signature", "signed")),
                "verify", Map.of("href", hub.address() + "/lfs/verify"));
        return stored.containsKey(oid) ? Map.of("oid", oid) : Map.of("oid", oid, "actions", actions);
    }

    /** Another host, which must never see the token. */
    private void store(HttpExchange exchange) throws IOException {
        stored.put(
                exchange.getRequestURI().getPath().substring(1),
                exchange.getRequestBody().readAllBytes());
        boolean proper = exchange.getRequestHeaders().containsKey("X-Signature")
                && !exchange.getRequestHeaders().containsKey("Authorization");
        Loopback.answer(exchange, proper ? 200 : 403, "");
    }
}
