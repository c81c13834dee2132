package dev.bowerbird.web.proposals;

import static dev.bowerbird.evolution.proposals.ProposalRig.child;
import static dev.bowerbird.evolution.proposals.ProposalRig.done;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.not;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.switches.Family;
import dev.bowerbird.core.switches.KillSwitch;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.breeding.Breeding;
import dev.bowerbird.evolution.mutator.GivenMutations;
import dev.bowerbird.evolution.mutator.Mutation;
import dev.bowerbird.evolution.proposals.ProposalRig;
import dev.bowerbird.evolution.proposals.Proposals;
import dev.bowerbird.evolution.proposals.Source;
import dev.bowerbird.web.Chromium;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class ProposalRoutesTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    @Inject
    Proposals proposals;

    @Inject
    Breeding breeding;

    @Inject
    KillSwitch killSwitch;

    private ProposalRig rig;

    @BeforeEach
    void open() throws IOException {
        rig = new ProposalRig();
    }

    @AfterEach
    void close() throws IOException {
        rig.close();
    }

    private static ValidatableResponse submit(String json) {
        return given().header("Authorization", "Bearer " + TestStudio.MUTATOR_TOKEN)
                .contentType("application/json")
                .body(json)
                .post("/api/v1/mutator/proposals")
                .then();
    }

    private static ValidatableResponse post(String path, String json) {
        return given().contentType("application/json")
                .body(json)
                .post("/api/v1/" + path)
                .then();
    }

    private static void press(Page page, String name) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(name).setExact(true))
                .click();
    }

    @Test
    void aSubmittedProposalIsAnsweredBeforeItsVideoAndThenShownAndDecided() {
        String id = submit(Json.write(child(2, "variant_1", "\"tone\": \"playful\"", "Fun holds.", "- Be brief.\n")))
                .statusCode(202)
                .extract()
                .path("id");
        await().atMost(Duration.ofMinutes(2)).until(() -> !rig.alerts().isEmpty());

        given().get("/api/v1/proposals/" + id)
                .then()
                .body("proposal.stage", equalTo("green"))
                .body("comparison.genes.to", equalTo(List.of("playful")))
                .body("comparison.files[0].lines.findAll { it.kind != 'same' }.text", equalTo(List.of("- Be brief.")));
        given().header("Range", "bytes=0-99")
                .get("/api/v1/proposals/" + id + "/samples/parent/video")
                .then()
                .statusCode(206)
                .contentType("video/mp4");
        given().get("/api/v1/proposals/" + id + "/samples/child/poster").then().contentType("image/jpeg");
        post("proposals/" + id + "/revert", "{}").statusCode(409);
        given().post("/api/v1/proposals/" + id + "/merge").then().body("stage", equalTo("merged"));
        post("proposals/" + id + "/decline", "{}").statusCode(409).body("detail", containsString("Revert it"));
        post("proposals/" + id + "/revert", "").body("stage", equalTo("reverted"));
        given().get("/api/v1/experiments").then().body("experiment.variant", equalTo(List.of("variant_2")));
    }

    @Test
    void whatCannotBeTakenInGetsAClearRefusal() {
        String sound = Json.write(child(2, ""));

        for (String json : List.of(
                "",
                "{}",
                "[]",
                "{\"format\": 1, \"files\": [{}]}",
                sound.replaceFirst("\"format\" : 1", "\"format\" : 2"))) {
            submit(json).statusCode(400);
        }
        String red = submit(Json.write(child(2, "\"tone\": \"rude\"")))
                .statusCode(202)
                .body("size()", equalTo(1))
                .extract()
                .path("id");
        given().get("/api/v1/proposals/" + red)
                .then()
                .body("proposal.stage", equalTo("red"))
                .body(containsString("rude"));
        submit(" ".repeat(1024 * 1024 + 1)).statusCode(413);
        given().get("/api/v1/proposals/nothing").then().statusCode(404);
        post("breeding", "{\"experiment\": \"other\"}").statusCode(400).body("detail", containsString("auctioneer"));

        IntStream.range(10, 20).forEach(number -> rig.green(child(number, "")));
        submit(sound).statusCode(429).header("Retry-After", "3600");

        done(killSwitch.halt(List.of(Family.EVOLUTION), "My own reason", "owner"));
        submit(sound).statusCode(409).body(containsString("halted"), not(containsString("My own")));
        given().header("Authorization", "Bearer " + TestStudio.MUTATOR_TOKEN)
                .get("/api/v1/mutator/brief")
                .then()
                .statusCode(409)
                .body(containsString("halted"), not(containsString("My own")));
    }

    @Test
    void aRefusedNoteComesBackAndARedProposalsWordsStayText() {
        String merged = done(proposals.merge(rig.green(child(2, "")), "owner")).id();
        String red = done(proposals.submit(child(3, MARKUP, "", MARKUP, MARKUP), Source.API))
                .id();

        given().formParam("note", "My words")
                .post("/proposals/" + merged + "/decline")
                .then()
                .statusCode(409)
                .body(containsString("My words"));
        for (String path : List.of("/proposals", "/proposals/" + red)) {
            assertThat(given().get(path).then().statusCode(200).extract().asString())
                    .doesNotContain(MARKUP)
                    .contains("Failed the gate");
        }
    }

    @Test
    void anOwnerBreedsMergesAndRevertsFromAPhone() {
        Proposal bred = child(2, "variant_1", "\"flash_frame\": true", "A flash " + MARKUP, "- Be brief.\n");
        new GivenMutations(_ -> new Mutation.Proposed(bred, List.of())).install();
        try (Chromium chromium = Chromium.launch()) {
            Page page = chromium.phone();
            page.navigate("/proposals");
            assertThat(page.innerText("main")).contains("No proposal yet");
            chromium.assertSound(page);

            press(page, "Try the flash frame");
            page.getByText("Breeding has begun").waitFor();
            await().atMost(Duration.ofMinutes(2))
                    .until(() -> !done(breeding.forecast()).underWay());
            page.navigate("/proposals");
            page.getByText("variant_2").click();
            page.locator("ins").waitFor();
            assertThat(page.innerText("main")).contains(MARKUP, "Opening flash", "+3.0 points");
            assertThat(page.locator("video").count()).isEqualTo(2);
            chromium.assertSound(page);

            press(page, "Merge");
            page.getByText("It is on air").waitFor();
            page.waitForLoadState();
            press(page, "Revert");
            page.getByLabel("Why?").fill("It hurts my eyes");
            press(page, "Revert it");
            page.getByText("“It hurts my eyes”").waitFor();
            assertThat(rig.living()).containsExactly("variant_1");

            page.navigate("/proposals");
            assertThat(page.innerText("main")).contains("Experiments log", "Reverted today");
            chromium.assertSound(page);
        }
    }
}
