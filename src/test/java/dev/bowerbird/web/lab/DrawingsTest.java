package dev.bowerbird.web.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.Pace;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.harness.dispatch.Fate;
import dev.bowerbird.harness.lab.Survey;
import dev.bowerbird.harness.model.Effect;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DrawingsTest {
    private static final LocalDate FIRST = LocalDate.of(2027, 3, 1);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 40})
    void aWildVideoChangesNeitherTheScaleNorTheLine(int others) {
        List<Observation> videos = new ArrayList<>(IntStream.range(0, others)
                .mapToObj(day -> video(day, 0.5 + day % 5 * 0.03, 500))
                .toList());
        FitnessChart calm = FitnessChart.of(videos).orElseThrow();
        videos.addFirst(video(0, 9, 40));
        FitnessChart wild = FitnessChart.of(videos).orElseThrow();

        assertThat(wild.levels()).isEqualTo(calm.levels());
        assertThat(wild.line()).isEqualTo(calm.line()).doesNotContain("NaN");
        assertThat(wild.dots()).extracting(FitnessChart.Dot::shape).containsOnlyOnce("beyond");
    }

    @Test
    void whatIsUnknownIsCountedAndNotDrawn() {
        FitnessChart chart =
                FitnessChart.of(List.of(video(0, 0.6, 500), video(1, 0, 2))).orElseThrow();

        assertThat(chart.dots()).hasSize(1);
        assertThat(chart.leftOut()).contains("1 video");
        assertThat(FitnessChart.of(List.of(video(1, 0, 2)))).isEmpty();
    }

    @Test
    void theLineBreaksWhereTheChannelPaused() {
        List<Observation> videos = IntStream.range(0, 60)
                .mapToObj(day -> video(day < 30 ? day : day + 90, 0.6, 500))
                .toList();

        assertThat(FitnessChart.of(videos).orElseThrow().line()).matches("M[^M]+M[^M]+");
    }

    @Test
    void onlyAFindingGetsAFigure() {
        List<Effect> effects = List.of(
                new Effect("tone", "warm", 0.05, -0.001, 0.1, 30),
                new Effect("tone", "plain", -0.04, -0.07, -0.01, 30),
                new Effect("tone", "playful", 0, -0.05, 0.05, 0));

        assertThat(EffectPlot.of(effects).getFirst().bars())
                .extracting(EffectPlot.Bar::figure)
                .containsExactly("unclear", "−4.0", "untried");
    }

    @Test
    void aLargeFamilyStaysNarrow() {
        List<Survey.Rated> variants = IntStream.range(0, 120)
                .mapToObj(index -> variant("v" + index, index == 0 ? null : "v" + Math.max(0, index - 1 - index % 3)))
                .toList();

        assertThat(tree(variants).width()).isLessThanOrEqualTo(70);
    }

    @Test
    void oddManifestsStillMakeATree() {
        List<Survey.Rated> variants = List.of(
                variant("early", "v0"),
                variant("v0", null),
                variant("orphan", "gone"),
                variant("hen", "egg"),
                variant("egg", "hen"));

        assertThat(tree(variants).branches())
                .extracting(branch -> branch.relative().id())
                .containsExactly("hen", "egg", "orphan", "early", "v0");
    }

    @Test
    void aChildShowsOnlyWhatItChanged() {
        assertThat(Change.between(
                        Map.of("tone", "warm", "tts_rate", "0", "prompts", "aa"),
                        Map.of("tone", "warm", "tts_rate", "10", "prompts", "bb")))
                .containsExactly(
                        new Change("Speaking speed", "normal", "+10%"), new Change("Writer's prompts", "", "reworded"));
    }

    @Test
    void aVersionOfThePromptsIsNamedAfterItsFirstVariant() {
        List<Survey.Rated> variants = Stream.of("v0 aa", "v1 bb", "v2 bb")
                .map(pair -> pair.split(" ", -1))
                .map(pair ->
                        new Survey.Rated(pair[0], null, Fate.LIVING, FIRST, null, Map.of("prompts", pair[1]), 0, null))
                .toList();
        List<Effect> effects = List.of(
                new Effect("prompts", "aa", -0.01, -0.03, 0.01, 30), new Effect("prompts", "bb", 0.04, 0.01, 0.07, 30));

        LabPage page = LabPage.of(
                new Survey("main", variants, "v0", effects, 60, null, 100, null),
                List.of(),
                new Pace.Daily(5),
                List.of());

        assertThat(page.findings()).singleElement().asString().startsWith("Writer's prompts: “as in v1” adds");
        assertThat(page.plots().getFirst().bars())
                .extracting(EffectPlot.Bar::value)
                .containsExactly("as in v0", "as in v1");
    }

    @Test
    void aMissingVariantIsNeitherRetiredNorAFounder() {
        Relative missing =
                new Relative(new Survey.Rated("v1", null, Fate.MISSING, FIRST, FIRST, Map.of(), 0, null), null, false);

        assertThat(missing.badge()).isEqualTo("Missing");
        assertThat(missing.descent()).isEqualTo("Its parent is unknown");
    }

    private static FamilyTree tree(List<Survey.Rated> variants) {
        return FamilyTree.of(new Survey("main", variants, "v0", List.of(), 0, null, 100, null));
    }

    private static Survey.Rated variant(String id, @Nullable String parent) {
        return new Survey.Rated(id, parent, Fate.LIVING, FIRST, null, Map.of(), 0, null);
    }

    private static Observation video(int day, double fitness, long views) {
        return Observation.blank("main", "v" + day)
                .described("Tides", FIRST.plusDays(day), null)
                .with(new Measure(Measure.Kind.APV, Measure.Source.API, fitness, views, 3, Instant.EPOCH))
                .with(new Measure(Measure.Kind.VSA, Measure.Source.API, fitness, views, 3, Instant.EPOCH));
    }
}
