package dev.bowerbird.harness.digest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.Pace;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.Origin;
import dev.bowerbird.harness.dispatch.Fate;
import dev.bowerbird.harness.insight.Wait;
import dev.bowerbird.harness.lab.Survey;
import dev.bowerbird.harness.model.Effect;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Spend;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DigestTest {
    private static final LocalDate MONDAY = LocalDate.of(2027, 3, 1);

    @ParameterizedTest
    @CsvSource({"31, 9.0", "45, 1.4", "400, 2.5", ", 4.0", "5000, 12.0"})
    void aFewLoopingPlaysAreNotNamedTheBest(@Nullable Long views, double apv) {
        Digest digest = digest(video("loop", apv, views), video("good", 0.8, 900L), video("poor", 0.4, 900L));

        assertThat(digest.bestVideo()).extracting(Digest.NamedVideo::title).isEqualTo("good");
        assertThat(digest.looped()).isEqualTo(1);
    }

    @Test
    void manyWhoWatchTwiceAreBelievedAndAFewWhoLikedItAreNot() {
        Digest digest = digest(
                video("hit", 1.6, 20_000L),
                video("usual", 0.6, 900L),
                video("poor", 0.4, 900L),
                video("tiny", 0.1, 32L),
                video("fair", 0.7, 900L));

        assertThat(digest.bestVideo()).extracting(Digest.NamedVideo::title).isEqualTo("hit");
        assertThat(digest.worstVideo()).extracting(Digest.NamedVideo::title).isEqualTo("poor");
    }

    @Test
    void anUnknownResultIsNotTheWorstAndOtherWeeksDoNotCount() {
        Digest digest = digest(
                video("only", 0.6, 900L),
                video("unknown", 0.0, 3L),
                video("later", 0.9, 900L).described("", MONDAY.plusDays(7), null));

        assertThat(digest.worstVideo()).isNull();
        assertThat(new DigestWords(digest).lines())
                .contains(
                        "1 of 2 videos scored.",
                        "Only ranked video: only, 60 points (900 views, by a)",
                        "Only variant: a, 62 points (today's estimate, likely 55 to 69)",
                        "Cost: Unknown: 4 model requests, 4 of unknown price.",
                        "No finding yet from 12 results: no choice stands out from chance.");
    }

    @Test
    void theLongestTitlesLeaveRoomInAChatMessage() {
        Digest digest = digest(video("*".repeat(500), 0.9, 900L), video("_".repeat(500), 0.4, 900L));

        assertThat(String.join("\n", new DigestWords(digest).lines())).hasSizeLessThan(700);
    }

    @Test
    void theWaitFollowsThePace() {
        assertThat(Wait.of(200, new Pace.Daily(5)).days()).isEqualTo(43);
        assertThat(Wait.of(200, new Pace.Daily(5)).inWords()).contains("200 more results", "6 weeks at 5 videos a day");
        assertThat(Wait.of(200, new Pace.Weekly(3)).inWords()).contains("16 months");
        assertThat(Wait.of(200, new Pace.Daily(0)).days()).isNull();
        assertThat(Wait.of(0, new Pace.Daily(0)).inWords()).contains("typical option has enough", "need more");
    }

    @Test
    void aWeekFallsDueAWeekAfterItsEndInTheChannelsZone() {
        ZoneId tokyo = ZoneId.of("Asia/Tokyo");

        assertThat(Week.latestDue(Instant.parse("2027-03-15T00:00:00Z"), tokyo).monday())
                .isEqualTo(MONDAY);
        assertThat(Week.latestDue(Instant.parse("2027-03-14T23:59:00Z"), tokyo).monday())
                .isEqualTo(MONDAY.minusWeeks(1));
    }

    private static Digest digest(Observation... videos) {
        Survey.Rated variant = new Survey.Rated(
                "a", null, Fate.LIVING, MONDAY, null, Map.of(), 12, new Survey.Estimate(0.62, 0.55, 0.69));
        List<Effect> promising = List.of(new Effect("tone", "warm", 0.05, -0.001, 0.1, 6));
        Survey survey = new Survey("main", List.of(variant), "a", promising, 12, 0.1, 200, null);
        return Digest.of(
                "main", Week.of(MONDAY), List.of(videos), survey, new Spend(4, 0, 0, 0, 0, 4), new Pace.Daily(5));
    }

    private static Observation video(String title, double apv, @Nullable Long views) {
        return Observation.blank("main", title)
                .described(title, MONDAY.plusDays(6), null)
                .madeBy(new Origin(title, "a", "", null, Map.of(), Category.EXPLAINER, Angle.QUICK_TAKE, false))
                .with(new Measure(Measure.Kind.APV, Measure.Source.EXPORT, apv, views, 3, Instant.EPOCH))
                .with(new Measure(Measure.Kind.VSA, Measure.Source.EXPORT, 0.6, views, 3, Instant.EPOCH));
    }
}
