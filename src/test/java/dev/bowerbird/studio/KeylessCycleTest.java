package dev.bowerbird.studio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.mongodb.client.model.Filters;
import dev.bowerbird.EventLoopWatch;
import dev.bowerbird.Fixtures;
import dev.bowerbird.TestStudio;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.lease.Lease;
import dev.bowerbird.ideas.Arm;
import dev.bowerbird.ideas.Suppression;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemEntity;
import dev.bowerbird.item.ItemStore;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Spend;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.review.ItemSummary;
import dev.bowerbird.review.ReviewQueue;
import dev.bowerbird.review.Submission;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The cycle with the built-in writer and the rule-based judges, up to the storyboards. */
@QuarkusTest
@QuarkusTestResource(TestStudio.class)
@ExtendWith(EventLoopWatch.class)
class KeylessCycleTest {
    private static final LocalDate DAY = LocalDate.of(2027, 8, 11);

    @Inject
    ReviewQueue queue;

    @Inject
    ItemStore store;

    @Inject
    Cycle cycle;

    private TestChannel channel;

    @BeforeEach
    void open() throws IOException {
        channel = new TestChannel();
    }

    @AfterEach
    void close() throws IOException {
        channel.close();
    }

    private void decide(Item item, Decision.Kind kind) {
        store.update(Fixtures.inReview(item), new Lease(channel.id, Integer.MAX_VALUE))
                .chain(() -> queue.decide(item.id(), Submission.of(kind, "A note.")))
                .await()
                .indefinitely();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1950-01-01", "1987-09-20", "2027-08-01", "2063-02-14", "2099-11-30"})
    void anEmptyStudioHasASkyBriefOnAnyDayAndSaysWhyItHasNoMore(LocalDate date) {
        RunReport report = channel.write(date, 5, null);

        assertThat(channel.items())
                .isNotEmpty()
                .allMatch(item -> item.written() && item.idea().category() == Category.SKY_BRIEF);
        assertThat(report.notes()).singleElement().asString().contains("of the 5 videos", "no documents");
    }

    @Test
    void aDayIsFilledOnceWithJudgedDraftsOfDifferentTopicsAndOpenings() throws IOException {
        channel.withArticles().write(DAY, 3, null);
        RunReport report = channel.write(DAY, 5, null);
        List<Item> day = channel.items();
        channel.write(DAY, 5, null);

        assertThat(channel.items())
                .isEqualTo(day)
                .map(item -> item.slot().index())
                .containsExactly(1, 2, 3, 4, 5);
        assertThat(day).map(item -> item.idea().topic()).doesNotHaveDuplicates();
        assertThat(day).map(item -> item.draft().opening()).doesNotHaveDuplicates();
        assertThat(day)
                .anyMatch(item -> item.work().attempts().getFirst().entries().size() == 3);
        assertThat(day).allSatisfy(item -> {
            Attempt.Entry winner = item.work().best().orElseThrow();
            assertThat(winner.draft()).isEqualTo(item.draft());
            assertThat(winner.scorecard().scores()).hasSize(7);
        });
        assertThat(report.report().spent()).isEqualTo(Spend.NOTHING);
        assertThat(report.report().sensed()).map(CycleReport.Count::source).containsExactly("library", "sky");
    }

    @Test
    void anArticleYieldsSeveralVideosUntilItsPassagesRunOut() throws IOException {
        channel.withArticles().with("sky: false");
        List<RunReport> reports = DAY.datesUntil(DAY.plusDays(4))
                .map(date -> channel.write(date, 3, null))
                .toList();

        assertThat(channel.items()).flatMap(item -> item.idea().covers()).doesNotHaveDuplicates();
        assertThat(channel.items())
                .filteredOn(item -> item.idea().source().equals("octopus.txt"))
                .hasSize(2);
        assertThat(reports.getFirst().passagesLeft()).isPositive();
        assertThat(reports.getLast().passagesLeft()).isZero();
        assertThat(reports.getLast().notes()).anyMatch(note -> note.contains("Every passage"));
    }

    @Test
    void aWeeklyBudgetIsSpreadOverTheWeek() throws IOException {
        channel.withArticles().with("weekly_budget: 3");
        LocalDate monday = LocalDate.of(2027, 8, 9);
        List<RunReport> week = monday.datesUntil(monday.plusWeeks(1))
                .map(date -> channel.write(date, null, null))
                .toList();

        assertThat(week).map(report -> report.items().size()).containsExactly(1, 0, 1, 0, 1, 0, 0);
        assertThat(week.get(1).notes()).anyMatch(note -> note.contains("none is due today"));
    }

    @Test
    void aDecisionTeachesTasteAndARejectedTopicRestsForAWeek() throws IOException {
        channel.withArticles().with("sky: false").write(DAY, 2, null);
        Item rejected = channel.items().getFirst();
        decide(rejected, Decision.Kind.REJECT);
        decide(channel.items().getLast(), Decision.Kind.APPROVE);
        // Dates that lie after the real day of the decision, whenever this test runs.
        LocalDate from = Collections.max(List.of(DAY, LocalDate.now(ZoneId.of("Europe/London"))));

        CycleReport resting = channel.write(from.plusDays(7), 10, null).report();

        assertThat(resting.suppressed()).map(Suppression.Suppressed::item).containsExactly(rejected.id());
        assertThat(resting.ideas())
                .filteredOn(idea -> idea.topic().equals(rejected.idea().topic()))
                .singleElement()
                .satisfies(idea -> assertThat(idea.why()).contains("suppressed"))
                .satisfies(idea -> assertThat(idea.item()).isNull());
        assertThat(resting.arms()).contains(new Arm(Category.EXPLAINER, null, 3, 3));

        RunReport later = channel.write(from.plusDays(8), 10, null);

        assertThat(later.items())
                .map(ItemSummary::topic)
                .containsExactly(rejected.idea().topic());
        assertThat(later.report().arms()).contains(new Arm(Category.EXPLAINER, null, 2.98, 2.98));
        assertThat(cycle.reports(new Settings(channel.studio, Map.of()).channel(channel.id), from.plusDays(7))
                        .await()
                        .indefinitely())
                .map(RunReport::report)
                .containsExactly(resting);
    }

    @Test
    void aDecisionThatDoesNotApplyIsRefusedAndARepeatedOneCountsOnce() throws IOException {
        channel.write(DAY, 1, null);
        Item item = channel.items().getFirst();
        assertThatThrownBy(() -> queue.decide(item.id(), Submission.of(Decision.Kind.APPROVE, ""))
                        .await()
                        .indefinitely())
                .hasMessageContaining("it is producing");

        decide(item, Decision.Kind.APPROVE);
        queue.decide(item.id(), Submission.of(Decision.Kind.APPROVE, ""))
                .await()
                .indefinitely();
        queue.decide(item.id(), Submission.of(Decision.Kind.VETO, "Wrong date."))
                .await()
                .indefinitely();

        assertThat(channel.items().getFirst().decisions())
                .map(Decision::note)
                .containsExactly("A note.", "Wrong date.");
        assertThat(store.replace(item.decided(Decision.of(Decision.Kind.REJECT, "", "owner", Fixtures.NOW, 1)))
                        .await()
                        .indefinitely())
                .as("a decision on a stale item")
                .isEmpty();
    }

    @Test
    void whatFailsTheGateGetsOneRetakeAndIsParkedInItsSlot() throws IOException {
        channel.with("judging: {mean: 0.99}");
        channel.write(DAY, 1, null);
        RunReport again = channel.write(DAY, 1, null);

        assertThat(again.items()).singleElement().satisfies(item -> {
            assertThat(item.disposition()).isEqualTo(Disposition.PARKED);
            assertThat(item.attempts()).isEqualTo(2);
            assertThat(item.reasons()).anyMatch(reason -> reason.contains("0.99"));
        });
        assertThat(again.report().suppressed())
                .map(Suppression.Suppressed::because)
                .containsExactly(Disposition.PARKED);
    }

    @Test
    void aTopicIsMadeOnceEvenOnAFullDay() throws IOException {
        channel.withArticles().with("judging: {mean: 0}").write(DAY, 1, "octopus");
        channel.write(DAY, null, "Why is glacier ice blue?");
        channel.write(DAY, null, "geminids");
        RunReport again = channel.write(DAY, null, "GEMINIDS");

        List<Item> day = channel.items();
        assertThat(day).hasSize(3);
        assertThat(day.get(1).draft().citations())
                .anyMatch(citation -> citation.quote().contains("blue"));
        assertThat(day.get(2).idea().topic()).contains("Geminids", "December 2027");
        assertThat(again.error()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"sourdough, does not mention it", "honey, only in passing", "the AND *:* (, does not mention it"})
    void aTopicThatNoSourceCoversIsRefused(String topic, String why) throws IOException {
        RunReport report = channel.withArticles().write(DAY, 1, topic);

        assertThat(report.items()).isEmpty();
        assertThat(report.error()).contains("No source covers", why);
    }

    @Test
    void mediaAreStoredByContentCreditedAndTheMusicRotates() throws IOException {
        StudioFolder studio = channel.withArticles().studio;
        Path photo = Fixtures.photo(studio.library().resolve("octopus.jpg"));
        Fixtures.music(studio.library().resolve("low.wav"), 220);
        Fixtures.music(studio.library().resolve("high.wav"), 440);

        channel.write(DAY, 2, "octopus");

        List<Item> items = channel.items();
        assertThat(items.getFirst().provenance().media())
                .contains(new Provenance.Media(Hashes.of(photo) + ".jpg", Credit.own("octopus.jpg")));
        assertThat(items.getFirst().storyboard().media())
                .allMatch(name -> Files.exists(new MediaStore(studio).path(name)));
        assertThat(items)
                .map(item -> item.storyboard().music())
                .hasSize(2)
                .doesNotContainNull()
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hook_style        | "question"
            tone              | "plain"
            target_seconds    | 45
            tts_rate          | 20
            seconds_per_image | 2
            voice             | "ljspeech"
            caption_style     | "boxed"
            palette           | "ember"
            motion            | "pan"
            transition        | "slide"
            music_level       | -10
            ending            | "question"
            flash_frame       | true
            """)
    void eachGeneChangesTheStoryboards(String gene, String value) throws IOException {
        List<Storyboard> before = storyboardsOfAFreshDay();
        Path file = channel.studio.variants().resolve("variant_1/manifest.json");
        JsonNode manifest = Json.mapper().readTree(file.toFile());
        ((ObjectNode) manifest.get("genome")).set(gene, Json.mapper().readTree(value));
        Files.writeString(file, Json.write(manifest));

        assertThat(storyboardsOfAFreshDay()).hasSameSizeAs(before).isNotEqualTo(before);
    }

    @Test
    void withNoGeneChangedTheStoryboardsStayTheSame() {
        assertThat(storyboardsOfAFreshDay()).isNotEmpty().isEqualTo(storyboardsOfAFreshDay());
    }

    private List<Storyboard> storyboardsOfAFreshDay() {
        ItemEntity.mongoCollection()
                .deleteMany(Filters.eq("channel", channel.id))
                .await()
                .indefinitely();
        channel.write(DAY, 2, null);
        return channel.items().stream().map(Item::storyboard).toList();
    }
}
