package dev.bowerbird.ideas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.Fixtures;
import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Commission;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.Standing;
import dev.bowerbird.judging.VarietyGate;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.providers.local.Embedder;
import dev.bowerbird.providers.local.RealModels;
import dev.bowerbird.signals.Signal;
import dev.bowerbird.sky.SkyEvent;
import dev.bowerbird.sky.SkyKind;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With the real embedding model. */
class MeaningTest {
    private static final LocalDate DAY = LocalDate.of(2027, 3, 1);
    private static final Standing STANDING = new Standing(1, null, 1, 1, 1);

    private final Embedder embedder = RealModels.embedder();
    private final Likeness likeness = new Likeness(() -> Optional.of(embedder));

    private static Pitch pitch(String topic, String file, double strength) {
        return Pitch.of(new Signal.Uncovered(file, new Prospect(topic, List.of(topic), strength)), "");
    }

    private static Idea idea(Pitch pitch) {
        return Ideas.ofPassages(pitch, (Signal.Uncovered) pitch.signal(), STANDING, false, null);
    }

    private static Draft script(String... lines) {
        return new Draft(
                "Title",
                "story",
                Stream.of(lines)
                        .map(text -> new Line(Line.Role.BEAT, text, List.of(), null))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Why is glacier ice blue?  | What gives glaciers their blue colour? | one.md   | true
            Why do we dream?          | The purpose of dreaming                | other.md | true
            Why do we dream?          | The purpose of dreaming                | one.md   | false
            Why is glacier ice blue?  | How fast does glacier ice flow?        | other.md | false
            Mars at opposition        | Jupiter at opposition                  | other.md | false
            Summer solstice           | Winter solstice                        | other.md | false
            """)
    void aRewordingIsSuppressedAndANeighbourIsNot(String parked, String next, String file, boolean suppressed) {
        Item item = Item.begin(
                        new Slot("main", DAY, 1),
                        new Commission("cycle", "variant_1", 0),
                        idea(pitch(parked, "one.md", 1)),
                        Fixtures.NOW)
                .moved(Disposition.PARKED, List.of(), Fixtures.NOW);
        Suppression suppression = new Suppression(List.of(item), DAY, ZoneOffset.UTC, likeness);

        assertThat(suppression.byWords(pitch(next, file, 1))).isEmpty();
        assertThat(suppression.of(pitch(next, file, 1)).isPresent()).isEqualTo(suppressed);
    }

    @Test
    void aRewordingOfAPastOrTakenTopicFallsBehindAWeakerOne() {
        Pitch dreams = pitch("Why do we dream?", "a.md", 1);
        Pitch glaciers = pitch("What gives glaciers their blue colour?", "b.md", 0.8);
        Pitch dreaming = pitch("The purpose of dreaming", "c.md", 0.7);
        Pitch mars = pitch("Mars at opposition", "d.md", 0.4);
        Agenda agenda = new Agenda(
                List.of(dreams, glaciers, dreaming, mars),
                new Novelty(List.of("Why is glacier ice blue?"), TrackRecord.NONE, likeness),
                new Taste(List.of()).draw(0),
                List.of(),
                List.of());

        assertThat(agenda.remaining())
                .extracting(Agenda.Ranked::pitch)
                .containsExactly(dreams, dreaming, mars, glaciers);
        agenda.taken(idea(dreams));
        assertThat(agenda.remaining()).extracting(Agenda.Ranked::pitch).containsExactly(mars, dreaming, glaciers);
    }

    @Test
    void oneFullMoonIsNotHeldAgainstTheNext() {
        SkyEvent event = new SkyEvent(SkyKind.FULL_MOON, Fixtures.NOW);
        Pitch next = Pitch.of(new Signal.Sky(event, "Full Moon on 22 March 2027", 1, true), "");

        assertThat(new Novelty(List.of("Full Moon on 22 January 2027"), TrackRecord.NONE, likeness).byMeaning(next))
                .isEqualTo(1);
    }

    @Test
    void aScriptRetoldInNewWordsFailsTheGateUnlessItIsOfTheSky() {
        Draft first = script(
                "Comets are dirty snowballs.",
                "Near the Sun their ice turns to gas.",
                "The gas carries dust away with it.",
                "Sunlight and solar wind push both into a tail.",
                "That tail always points away from the Sun.");
        Draft retold = script(
                "A comet is a lump of ice and dirt.",
                "Solar heat vaporises the ice as it comes close.",
                "Dust escapes along with the vapour.",
                "The solar wind sweeps this material into a long tail.",
                "So the tail faces away from the Sun at all times.");
        Draft other = script(
                "Halley's Comet returns every 76 years.",
                "Chinese scribes saw it two thousand years ago.",
                "Its tail brushed Earth in 1910.",
                "It will be back in 2061.");
        List<Citation> computed = List.of(new Citation(Citation.EPHEMERIS, "comet", "A comet"));
        Draft brief = new Draft(
                "Title",
                "story",
                retold.lines().stream()
                        .map(line -> new Line(line.role(), line.text(), computed, null))
                        .toList());

        assertThat(VarietyGate.faults(retold, List.of(first))).isEmpty();
        assertThat(VarietyGate.faults(retold, List.of(first), likeness))
                .containsExactly("Most lines say what \"Title\" said, in other words. Tell other facts.");
        assertThat(VarietyGate.faults(other, List.of(first), likeness)).isEmpty();
        assertThat(VarietyGate.faults(brief, List.of(first), likeness)).isEmpty();
    }

    @Test
    void anOpeningInNewWordsFailsTheGate() {
        Draft first = script("Mars has the tallest volcano in the solar system.");
        Draft second = script("No volcano on any planet stands higher than one on Mars.");

        assertThat(VarietyGate.faults(second, List.of(first), likeness))
                .singleElement()
                .asString()
                .startsWith("The opening line means the same");
    }
}
