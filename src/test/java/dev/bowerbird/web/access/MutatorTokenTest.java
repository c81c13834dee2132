package dev.bowerbird.web.access;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.web.page.Section;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Invariant 2, in a studio with a password. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class MutatorTokenTest {
    private static final Set<String> ITS_OWN =
            Set.of("GET /api/v1/mutator/brief", "GET /api/v1/mutator/scoreboard", "POST /api/v1/mutator/proposals");

    @Inject
    StudioFolder studio;

    private JsonNode paths;

    @BeforeEach
    void lock() throws IOException {
        paths = Json.mapper()
                .readTree(given().get("/q/openapi?format=json").asString())
                .path("paths");
        new PasswordFile(studio).set("correct horse");
    }

    @AfterEach
    void unlock() throws IOException {
        new PasswordFile(studio).remove();
    }

    private static int statusOf(String route, String token) {
        String[] parts = route.split(" ", -1);
        return given().header("Authorization", "Bearer " + token)
                .contentType("application/json")
                .redirects()
                .follow(false)
                .request(parts[0], parts[1].replaceAll("\\{[^}]+}", "x"))
                .statusCode();
    }

    @Test
    void itOpensItsThreeRoutesAndNoOtherThatTheApiHas() {
        List<String> routes = paths.propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .map(method -> method.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey()))
                .toList();

        assertThat(routes).hasSizeGreaterThan(40);
        assertThat(routes)
                .filteredOn(route -> statusOf(route, TestStudio.MUTATOR_TOKEN) != 401)
                .containsExactlyInAnyOrderElementsOf(ITS_OWN);
        assertThat(statusOf("GET /api/v1/mutator/brief", TestStudio.MUTATOR_TOKEN))
                .isEqualTo(200);
        assertThat(statusOf("GET /api/v1/mutator/scoreboard", TestStudio.MUTATOR_TOKEN))
                .isEqualTo(200);
    }

    @Test
    void itOpensNoPageAndIsNeitherPasswordNorTrigger() throws IOException {
        Stream<String> pages = Stream.of(Section.values()).map(section -> "GET " + section.path());
        Stream<String> others = Stream.of(
                "GET /q/metrics",
                "POST /proposals/x/merge",
                "GET /api/v1/mutator/proposals",
                "DELETE /api/v1/mutator/brief");

        assertThat(Stream.concat(pages, others)).allMatch(route -> statusOf(route, TestStudio.MUTATOR_TOKEN) == 401);
        assertThat(GateTest.statusOf(
                        "GET /api/v1/mutator/brief/../../status",
                        "Authorization: Bearer " + TestStudio.MUTATOR_TOKEN,
                        ""))
                .isEqualTo(401);
        given().header("X-Trigger-Token", TestStudio.MUTATOR_TOKEN)
                .post("/run/daily")
                .then()
                .statusCode(401);
        assertThat(given().redirects()
                        .follow(false)
                        .formParam("password", TestStudio.MUTATOR_TOKEN)
                        .post("/sign-in")
                        .cookies())
                .isEmpty();
    }

    @Test
    void itsRoutesAreShutToStrangersAndToTheTrigger() {
        assertThat(ITS_OWN).allMatch(route -> statusOf(route, TestStudio.TOKEN) == 401);
        given().header("X-Trigger-Token", TestStudio.TOKEN)
                .get("/api/v1/mutator/brief")
                .then()
                .statusCode(401)
                .body("detail", containsString("BOWERBIRD_MUTATOR_TOKEN"));
    }
}
