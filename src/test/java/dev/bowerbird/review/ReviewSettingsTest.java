package dev.bowerbird.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.item.Attempt;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.item.scores.Scorecard;
import dev.bowerbird.judging.calibration.Trust;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewSettingsTest {
    private static final LocalDate DAY = LocalDate.of(2027, 3, 1);

    private static final Trust HOLDS = new Trust(List.of(), Set.of());

    @TempDir
    Path folder;

    private ReviewSettings read(String yaml) throws IOException {
        StudioFolder studio = new StudioFolder(folder);
        Files.writeString(studio.settings(), "channels: [{id: main, review: %s}]".formatted(yaml));
        Settings settings = new Settings(studio, Map.of());
        return ReviewSettings.read(settings, settings.channel(null));
    }

    private static Item scored(double mean, double confidence) {
        Item item = Fixtures.item(new Slot("main", DAY, 1));
        Scorecard card = new Scorecard(List.of(), mean, 1, confidence, confidence, List.of());
        var entry = new Attempt.Entry(1, item.draft(), "built-in", List.of(), card, List.of(), null);
        return Fixtures.inReview(item.with(item.work().with(new Attempt(1, List.of(entry), List.of(), List.of()))));
    }

    @ParameterizedTest
    @CsvSource({
        "Sky Brief, 0.9, 0.7, APPROVED",
        "sky-brief, 0.79, 0.9, IN_REVIEW",
        "sky-brief, 1, 0.5, IN_REVIEW",
        "explainer, 1, 1, IN_REVIEW"
    })
    void aCategoryApprovesItselfOnlyAboveBothBars(String category, double mean, double confidence, Disposition result)
            throws IOException {
        Item item = read("{auto: {%s: {score: 0.8, confidence: 0.7}}}".formatted(category))
                .approveIfTrusted(scored(mean, confidence), HOLDS, Fixtures.NOW);

        assertThat(item.disposition()).isEqualTo(result);
        assertThat(item.decisions()).noneMatch(Decision::fromAPerson);
    }

    @ParameterizedTest
    @CsvSource({"SUPPORTED, true", "UNSUPPORTED, false"})
    void anUnsupportedClaimWaitsForAPerson(Verdict verdict, boolean approved) throws IOException {
        Item item = Fixtures.claiming(scored(1, 1), new Claim(1, "The Moon is full.", verdict, "", "", ""));

        assertThat(read("{auto: {sky-brief: {score: 0, confidence: 0}}}")
                        .approveIfTrusted(item, HOLDS, Fixtures.NOW)
                        .approved())
                .isEqualTo(approved);
    }

    @Test
    void aPersonApprovesByDefaultAndWhatTheyHaveTweaked() throws IOException {
        Item tweaked = scored(1, 1).decided(Decision.of(Decision.Kind.TWEAK, "Shorter.", "owner", Fixtures.NOW, 1));
        ReviewSettings trusting = read("{auto: {sky-brief: {score: 0, confidence: 0}}}");

        assertThat(read("{}")
                        .approveIfTrusted(scored(1, 1), HOLDS, Fixtures.NOW)
                        .approved())
                .isFalse();
        assertThat(trusting.approveIfTrusted(Fixtures.inReview(tweaked.honouring()), HOLDS, Fixtures.NOW)
                        .approved())
                .isFalse();
    }

    @Test
    void whileCalibrationDoesNotHoldAnItemThatClearsTheBarWaitsAndSaysWhy() throws IOException {
        ReviewSettings settings = read("{auto: {sky-brief: {score: 0.8, confidence: 0.7}}}");
        Trust lapsed = new Trust(List.of("The panel has drifted."), Set.of());

        Item item = settings.approveIfTrusted(scored(1, 1), lapsed, Fixtures.NOW);

        assertThat(item.disposition()).isEqualTo(Disposition.IN_REVIEW);
        assertThat(item.notes()).singleElement().asString().endsWith("The panel has drifted.");
        assertThat(settings.approveIfTrusted(scored(0.7, 1), lapsed, Fixtures.NOW)
                        .notes())
                .isEmpty();
    }

    @Test
    void aBarNeedsBothNumbers() {
        assertThatThrownBy(() -> read("{auto: {explainer: {score: 80}}}"))
                .hasMessageContaining("review.auto.explainer");
    }

    @Test
    void creationPausesAtThreeDaysOfWaitingVideos() throws IOException {
        List<LocalDate> three = List.of(DAY, DAY, DAY.plusDays(1), DAY.plusDays(2));

        assertThat(ReviewSettings.DEFAULT.pause(three, DAY.plusDays(3)))
                .get()
                .asString()
                .contains("4 videos of 3 days");
        assertThat(ReviewSettings.DEFAULT.pause(three, DAY.plusDays(2))).isEmpty();
        assertThat(read("{pause_days: 0}").pause(three, DAY.plusDays(3))).isEmpty();
    }
}
