package dev.bowerbird.judging;

import static dev.bowerbird.judging.Drafts.saying;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.bowerbird.genome.Ending;
import dev.bowerbird.genome.HookStyle;
import dev.bowerbird.genome.Tone;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Line;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.library.reading.Articles;
import dev.bowerbird.production.Writing;
import dev.bowerbird.production.WritingBrief;
import dev.bowerbird.production.explainer.ExplainerWriter;
import dev.bowerbird.production.skybrief.SkyBriefWriter;
import dev.bowerbird.sky.SkyCalendar;
import dev.bowerbird.sky.SkyEvent;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The default gate, on rules alone, passes the built-in writers and fails the usual faults of a model. */
class CalibrationTest {
    @Test
    void builtInExplainersPass() {
        ExplainerWriter writer = new ExplainerWriter();
        List<List<String>> faults = new ArrayList<>();
        for (String file : List.of("explainer/cast-iron.md", "explainer/great-stink.txt", "explainer/sleep.md")) {
            Article article = Articles.read(Path.of("src/test/resources", file), file);
            Map<String, String> sources =
                    article.passages().stream().collect(Collectors.toMap(Passage::id, Passage::text));
            for (var prospect : writer.prospects(article)) {
                Writing writing = writer.write(article, prospect, brief(faults.size()));
                faults.add(faults(matter(Category.EXPLAINER, sources), ((Writing.Written) writing).draft()));
            }
        }
        assertThat(faults).hasSizeGreaterThan(2).allMatch(List::isEmpty);
    }

    @Test
    void aYearOfSkyBriefsPasses() {
        List<SkyEvent> year =
                SkyCalendar.between(Instant.parse("2027-01-01T00:00:00Z"), Instant.parse("2028-01-01T00:00:00Z"));
        List<String> faults = new ArrayList<>();
        for (SkyEvent event : year) {
            LocalDate day = LocalDate.ofInstant(event.utc(), ZoneOffset.UTC);
            Writing writing = SkyBriefWriter.write(event, day, ZoneOffset.UTC, null, brief(year.indexOf(event)));
            faults.addAll(faults(matter(Category.SKY_BRIEF, Map.of()), ((Writing.Written) writing).draft()));
        }
        assertThat(faults).hasSizeLessThanOrEqualTo(year.size() / 30);
    }

    static Stream<Arguments> poorDrafts() {
        String runOn = "The third heart drives blood round the body and it keeps going all day and it only rests when"
                + " the animal swims which it does not do often because that is tiring and so it stays near the rocks"
                + " where it can hide from sharks and eels and seals and anything else that might want to eat it.";
        return Stream.of(
                arguments("hook", saying(1, "Have you ever wondered how an octopus swims?")),
                arguments("hook", saying(1, "Hey guys, octopus time.")),
                arguments("hook", saying(1, "Today we're going to talk about the octopus.")),
                arguments("hook", saying(1, "Octopus hearts")),
                arguments("craft", saying(3, "Let's delve into the rich tapestry of this fascinating world.")),
                arguments("craft", saying(5, "Don't forget to like and subscribe!")),
                arguments("craft", saying(2, "Sure, here's a short script about hearts.")),
                arguments("craft", saying(5, "The third drives blue blood round the rest of the body.")),
                arguments("clarity", saying(3, runOn)),
                arguments("grounding", Drafts.citing(List.of())),
                arguments("structure", saying(6, "The octopus is truly amazing.")),
                arguments("structure", saying(6, "So what else might the octopus hide?")),
                arguments("structure", Drafts.with(6, new Line(Line.Role.BEAT, "It crawls.", List.of(), null))),
                arguments("structure", Drafts.script("An octopus has three hearts.", "That is two more than you.")));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("poorDrafts")
    void oneCommonFaultFailsItsDimension(String dimension, Draft draft) {
        assertThat(faults(Drafts.CASE, draft)).singleElement().asString().startsWith(dimension);
    }

    private static List<String> faults(Case matter, Draft draft) {
        ScriptedModels none = new ScriptedModels();
        none.bound = false;
        Ranking ranking = Drafts.jury(JudgingSettings.DEFAULT, none)
                .rank(matter, List.of(draft), "attempt-1")
                .await()
                .indefinitely();
        return ranking.places().getFirst().faults();
    }

    private static Case matter(Category category, Map<String, String> sources) {
        return new Case("A topic", category, Angle.QUICK_TAKE, "en", "", "", sources, List.of());
    }

    private static <T> T inTurn(int turn, T[] choices) {
        return choices[turn % choices.length];
    }

    private static WritingBrief brief(int seed) {
        return new WritingBrief(
                inTurn(seed, HookStyle.values()),
                inTurn(seed, Tone.values()),
                inTurn(seed / 2, Ending.values()),
                80,
                seed,
                Set.of(),
                Set.of());
    }
}
