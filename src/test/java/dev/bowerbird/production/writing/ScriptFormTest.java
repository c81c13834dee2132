package dev.bowerbird.production.writing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Pace;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.Slot;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.Dossier;
import dev.bowerbird.production.Extract;
import dev.bowerbird.production.EyeSafety;
import dev.bowerbird.production.WritingBrief;
import dev.bowerbird.sky.SkyCalendar;
import dev.bowerbird.sky.SkyEvent;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptFormTest {
    private static final Channel CHANNEL = new Channel("main", ZoneOffset.UTC, null, new Pace.Daily(5), true, "", "en");
    private static final String FILLER = "Crowds fall quiet and birds go to roost as the light fades.";

    private static Writer.Order order(Dossier dossier) {
        Idea idea = Fixtures.item(new Slot("main", LocalDate.EPOCH, 1)).idea();
        Assignment assignment = new Assignment(idea, dossier, CHANNEL, "", null, 0, List.of());
        return new Writer.Order(
                assignment, "attempt-1", WritingBrief.PLAIN, "", dossier.extracts(), List.of(), null, null);
    }

    private static ScriptForm on(String text) {
        Article article = new Article("a.md", "Notes", List.of(Passage.of("", text)));
        return new ScriptForm(order(Dossiers.of(article, article.passages(), Credit.own("a.md"))));
    }

    private static ScriptForm.Reply opening(String hook) {
        return new ScriptForm.Reply(
                "story",
                "Title",
                Stream.of(hook, FILLER, FILLER, FILLER, FILLER)
                        .map(text -> new ScriptForm.Reply.Said(text, List.of("p1")))
                        .toList(),
                "Subscribe!",
                List.of(),
                List.of());
    }

    @Test
    void labelsAndMarksAreNotSpokenAndTheQuoteIsTheSourcesOwn() {
        Draft draft = on("Ice is hard. Old ice looks blue. Snow is white.")
                .draft(opening("**Hook:** Ancient\nice is blue [p1]."));

        assertThat(draft.lines().getFirst().text()).isEqualTo("Ancient ice is blue.");
        assertThat(draft.lines().getFirst().citations()).map(Citation::quote).containsExactly("Old ice looks blue.");
        assertThat(draft.lines())
                .map(Line::role)
                .containsExactly(Line.Role.HOOK, Line.Role.BEAT, Line.Role.BEAT, Line.Role.BEAT, Line.Role.PAYOFF);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Read it at https://example.org today.", "[music swells]", "<b>Ice</b> is blue.", "…"})
    void whatIsNotSpeechIsSentBack(String hook) {
        assertThat(on("Ice is blue.").form().faults().apply(opening(hook)))
                .anyMatch(fault -> fault.contains("plain speech"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A solar eclipse turns noon to night.   | The Moon casts a shadow.             | true
            The Moon can hide the whole Sun.       | A solar eclipse needs a new Moon.    | true
            Totality lasts minutes.                | The Moon casts a shadow.             | true
            Eine Sonnenfinsternis kommt.           | Der Mond wirft einen Schatten.       | true
            A lunar eclipse turns the Moon red.    | Sunlight bends through the air.      | false
            The Sun is a star.                     | Stars burn hydrogen.                 | false
            """)
    void aSolarEclipseCarriesTheWarning(String hook, String source, boolean warned) {
        assertThat(on(source).draft(opening(hook)).text().contains(EyeSafety.WARNING))
                .isEqualTo(warned);
    }

    @Test
    void aSkyBriefMayUseOnlyComputedNumbersAndKeepsItsDrawings() {
        SkyEvent eclipse =
                SkyCalendar.between(Instant.parse("2027-08-02T00:00:00Z"), Instant.parse("2027-08-03T00:00:00Z"))
                        .stream()
                        .filter(event -> event.kind().eclipse())
                        .findFirst()
                        .orElseThrow();
        ScriptForm form = new ScriptForm(order(Dossiers.of(eclipse, LocalDate.of(2027, 7, 30), CHANNEL, 1)));

        assertThat(form.form().faults().apply(opening("It comes on 2 August 2027.")))
                .isEmpty();
        assertThat(form.form().faults().apply(opening("It comes at 23:59.")))
                .singleElement()
                .asString()
                .contains("23:59");
        Draft draft = form.draft(opening("Noon turns to night."));
        assertThat(draft.text()).contains(EyeSafety.WARNING);
        assertThat(draft.lines().getFirst().drawing()).isNotNull();
    }

    @Test
    void aVeryLongParagraphIsShownInVerbatimPieces() {
        String text = "Ice flows downhill under its own weight. ".repeat(200).strip();
        Article article = new Article("a.md", "Ice", List.of(Passage.of("", text)));

        List<Extract> pieces =
                Dossiers.of(article, article.passages(), Credit.own("a.md")).extracts();

        assertThat(pieces).allMatch(piece -> piece.text().length() <= 1500);
        assertThat(pieces.stream().map(Extract::text).collect(Collectors.joining(" ")))
                .isEqualTo(text);
    }
}
