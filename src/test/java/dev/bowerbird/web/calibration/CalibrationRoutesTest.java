package dev.bowerbird.web.calibration;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.greaterThan;

import com.microsoft.playwright.Page;
import dev.bowerbird.Fixtures;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Joins;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Observations;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.scores.Bout;
import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.item.scores.Picks;
import dev.bowerbird.item.scores.Picks.Position;
import dev.bowerbird.judging.calibration.GoldItem;
import dev.bowerbird.judging.calibration.GoldSet;
import dev.bowerbird.judging.calibration.Rating;
import dev.bowerbird.judging.calibration.Reviewed;
import dev.bowerbird.web.Chromium;
import dev.bowerbird.web.access.PasswordFile;
import dev.bowerbird.web.desk.StockedChannel;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(TestStudio.class)
class CalibrationRoutesTest {
    private static final String GOLD = "/calibration/gold/";

    @Inject
    StockedChannel channel;

    @Inject
    GoldSet goldSet;

    @Inject
    ItemStore items;

    @Inject
    Observations observations;

    @Inject
    StudioFolder studio;

    @BeforeEach
    void open() throws IOException {
        channel.open();
    }

    @AfterEach
    void close() throws IOException {
        new PasswordFile(studio).remove();
        channel.close();
    }

    private static <T> T done(Uni<T> work) {
        return work.await().atMost(Duration.ofMinutes(1));
    }

    private static ValidatableResponse post(RequestSpecification request, String path, Map<String, ?> fields) {
        return request.redirects()
                .follow(false)
                .formParams(fields)
                .post(GOLD + path)
                .then();
    }

    private List<GoldItem> gold() {
        return done(goldSet.of(channel.id()));
    }

    private String approved(double score) {
        return channel.add(item -> {
            Item judged = Reviewed.judged(item, Reviewed.card(Map.of(StockedChannel.HOSTILE, score)));
            Bout bout = new Bout(1, 2, null, "", new Picks(Position.FIRST, Position.FIRST));
            Item withBout = judged.with(judged.work().with(new Attempt(1, List.of(), List.of(bout), List.of())));
            return Reviewed.decided(Fixtures.inReview(withBout), Decision.Kind.APPROVE, Decision.OWNER);
        });
    }

    @Test
    void theOwnerRatesWithoutSeeingAScoreAndThenSeesTheFigures() {
        for (int number = 0; number < 10; number++) {
            String item = approved(Reviewed.faithful(number));
            done(goldSet.rate(item, 1, new Rating(Reviewed.grade(number), List.of()), Decision.OWNER));
            giveFitness(item, 0.1 * Reviewed.grade(number));
        }
        String older = approved(0.61);
        String newer = approved(0.87);

        try (Chromium chromium = Chromium.launch()) {
            Page page = chromium.phone();
            page.navigate("/items/" + newer);
            page.click("text=Rate it for the gold set");
            page.waitForSelector(".grades");
            assertThat(page.textContent("main"))
                    .contains(StockedChannel.HOSTILE)
                    .doesNotContain("87");
            page.check("[name=overall][value='4']");
            page.click("text=Grade its parts");
            page.check("[name=audience-fit][value='2']");
            chromium.assertSound(page);
            page.click("text=Add to the gold set");

            page.waitForURL("**" + GOLD + older);
            page.click("a:has-text('Gold set')");
            page.waitForSelector("text=11 rated");
            chromium.assertSound(page);
            page.click("text=See the figures");
            page.waitForSelector("table.judges");
            assertThat(page.innerText("main"))
                    .contains("Rate 9 more.", "favours the script that it sees first", StockedChannel.HOSTILE);
            chromium.assertSound(page);
        }

        assertThat(done(goldSet.find(newer)).orElseThrow().rating())
                .isEqualTo(new Rating(4, List.of(new Rating.Grade(Dimension.AUDIENCE_FIT, 2))));
        given().get("/api/v1/calibration?channel=" + channel.id())
                .then()
                .body("overall.panel.rated", equalTo(11))
                .body("overall.judges[0].kappa.value", greaterThan(0.9f))
                .body("overall.judges[0].fitness.n", equalTo(10))
                .body("overall.judges[0].fitness.value", greaterThan(0.9f))
                .body("overall.judges[0].length_bias.unknown", equalTo("The scripts are all of one length."))
                .body("categories[0].review.decisions", equalTo(12))
                .body("tournament.bouts", equalTo(12));
        given().get("/api/v1/calibration?channel=main").then().body("gold", equalTo(0));
    }

    private void giveFitness(String item, double fitness) {
        Origin origin = Origin.of(channel.stored(item), List.of());
        List<Measure> measures = Stream.of(Measure.Kind.values())
                .map(kind -> new Measure(kind, Measure.Source.EXPORT, fitness, 500L, 9, Fixtures.NOW))
                .toList();
        done(observations.change(
                channel.id(), item, _ -> new Observation(channel.id(), item, "", null, null, origin, measures)));
    }

    @Test
    void aRatingKeepsItsRevisionThroughATweakAndArchivingUntilItIsRemoved() {
        String id = approved(0.7);
        post(given(), id, Map.of("revision", 1, "overall", 2)).statusCode(303);
        done(items.change(id, item -> {
            Item tweaked = Reviewed.decided(item, Decision.Kind.TWEAK, Decision.OWNER);
            Item rewritten = Fixtures.inReview(Reviewed.judged(tweaked, Reviewed.card(Map.of("rubric", 0.9))));
            Item published = Reviewed.decided(rewritten, Decision.Kind.APPROVE, Decision.OWNER)
                    .moved(Disposition.PUBLISHED, List.of(), Fixtures.NOW);
            return Reviewed.decided(published, Decision.Kind.ARCHIVE, Decision.OWNER);
        }));

        post(given(), id, Map.of("revision", 1, "overall", 3, "hook", "")).statusCode(303);
        post(given(), id, Map.of("revision", 2, "overall", 5)).statusCode(303);
        assertThat(gold())
                .singleElement()
                .matches(kept -> kept.scorecard().mean() == 0.7 && kept.rating().overall() == 3);
        given().get("/api/v1/calibration/gold?channel=" + channel.id()).then().body("[0].revision", equalTo(1));

        post(given(), id + "/remove", Map.of()).statusCode(303);
        assertThat(gold()).isEmpty();
        given().get(GOLD + id).then().body(containsString("version 2"));
    }

    @Test
    void ratingsAtTheSameMomentLeaveOneRecord() {
        String id = approved(0.7);

        done(Joins.all(IntStream.rangeClosed(1, 5)
                .mapToObj(grade -> goldSet.rate(id, 1, new Rating(grade, List.of()), Decision.OWNER))
                .toList()));

        assertThat(gold()).hasSize(1);
    }

    @Test
    void whatWasNotReviewedOrIsNoGradeIsRefused() {
        String waiting = channel.inReview();
        String id = approved(0.7);

        given().get(GOLD + waiting).then().statusCode(409).body(containsString("Decide on"));
        post(given(), waiting, Map.of("revision", 1, "overall", 3)).header("Location", GOLD + waiting);
        for (String grade : List.of("", "0", "6", "4.5", "99999999999")) {
            post(given(), id, Map.of("revision", 1, "overall", grade)).header("Location", GOLD + id);
        }
        post(given(), id, Map.of("revision", 1, "overall", 3, "hook", 9)).header("Location", GOLD + id);

        assertThat(gold()).isEmpty();
    }

    @Test
    void nobodyButTheOwnerChangesTheGoldSet() throws IOException {
        String id = approved(0.7);
        Rating rating = new Rating(2, List.of());
        done(goldSet.rate(id, 1, rating, Decision.OWNER));
        new PasswordFile(studio).set("correct horse");

        for (String path : List.of(id, id + "/remove")) {
            Map<String, Integer> fields = Map.of("revision", 1, "overall", 5);
            post(given().header("X-Trigger-Token", TestStudio.TOKEN), path, fields)
                    .statusCode(401);
            post(given().header("Authorization", "Bearer " + TestStudio.MUTATOR_TOKEN), path, fields)
                    .statusCode(401);
        }
        for (String other : List.of(Item.STUDIO, "director")) {
            assertThatThrownBy(() -> done(goldSet.rate(id, 1, new Rating(5, List.of()), other)))
                    .isInstanceOf(RefusedException.class);
            assertThatThrownBy(() -> done(goldSet.remove(id, other))).isInstanceOf(RefusedException.class);
        }

        assertThat(gold()).extracting(GoldItem::rating).containsExactly(rating);
    }
}
