package dev.bowerbird.judging.grounding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.genome.Ending;
import dev.bowerbird.genome.HookStyle;
import dev.bowerbird.genome.Tone;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Line;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.library.reading.Articles;
import dev.bowerbird.production.Writing;
import dev.bowerbird.production.WritingBrief;
import dev.bowerbird.production.explainer.ExplainerWriter;
import dev.bowerbird.production.explainer.language.Lexicon;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssertionsTest {
    private static List<String> claims(String title, Line.Role role, String text) {
        return Assertions.of(new Draft(title, "story", List.of(new Line(role, text, List.of(), null)))).stream()
                .filter(assertion -> assertion.kind() == Assertion.Kind.CLAIM)
                .map(Assertion::standalone)
                .toList();
    }

    private static List<String> expected(String claims) {
        return claims == null ? List.of() : List.of(claims.split(" / ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Mars is red. Dr. Hall found its moons.          | Mars is red. / Dr. Hall found its moons.
            Owls never sleep late. They hunt mice.          | Owls never sleep late. / Owls hunt mice.
            Why is Mars red?                                |
            Did you know that Mars has two moons?           | Mars has two moons.
            Did you know why Mars is red?                   |
            Mars has two moons, right?                      | Mars has two moons.
            Five quick facts. First: the poles are icy.     | The poles are icy.
            It isn’t obvious, but Mars has seasons.         | Mars has seasons.
            And the kicker? Oh, and Mars has seasons.       | Mars has seasons.
            Not true: Mars has seasons.                     | Not true: Mars has seasons.
            About Mars: it has two moons.                   | Mars has two moons.
            Look up, because Mars is close.                 | Mars is close.
            There's more to Mars. Subscribe for more!       |
            The rover landed. It's small. Its arm broke.    | The rover landed. / The rover is small. / The rover's arm broke.
            The rover landed. It takes a year to get there. | The rover landed. / It takes a year to get there.
            The rover landed. That was in 2004.             | The rover landed. / The rover landed in 2004.
            Never look at the Sun without certified eclipse glasses. |
            """)
    void aLineClaimsWhatItStatesWithoutItsFraming(String line, String claims) {
        assertThat(claims("Mars", Line.Role.BEAT, line)).isEqualTo(expected(claims));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            The moons of Mars                       |
            How the tides work                      |
            Why the sea is salty                    | The sea is salty.
            Mars Has Three Moons                    | Mars Has Three Moons.
            Mars: The poles are icy, and other facts | The poles are icy.
            """)
    void aTitleClaimsOnlyIfItStates(String title, String claims) {
        assertThat(claims(title, Line.Role.BEAT, "Why?")).isEqualTo(expected(claims));
    }

    @Test
    void aQuizClaimsItsRightAnswerInFullAndNoWrongOption() {
        var asked = new Drawing.Quiz(1, 1, "How many hearts has an octopus?", List.of("Nine", "Three"), 2, false, null);
        Draft quiz = new Draft(
                "A quiz",
                "quiz",
                List.of(
                        new Line(Line.Role.HOOK, asked.question(), List.of(), asked),
                        new Line(
                                Line.Role.PAYOFF,
                                "Three. One heart rests during a swim.",
                                List.of(),
                                asked.revealing("An octopus has three hearts."))));

        assertThat(Assertions.of(quiz))
                .filteredOn(assertion -> assertion.kind() == Assertion.Kind.CLAIM)
                .extracting(Assertion::text)
                .containsExactly("An octopus has three hearts.", "One heart rests during a swim.");
    }

    @Test
    void aClosingClaimsOnlyAFactThatWasPutThere() {
        assertThat(claims("Mars", Line.Role.CLOSING, "Now you have a story for dinner. Which brings us full circle…"))
                .isEmpty();
        assertThat(claims("Mars", Line.Role.CLOSING, "Mars has three moons.")).containsExactly("Mars has three moons.");
    }

    @Test
    void noStockPhraseOfTheBuiltInWriterBecomesAClaim() {
        Article article = Articles.read(Path.of("src/main/resources/samples/octopus.txt"), "octopus.txt");
        ExplainerWriter writer = new ExplainerWriter();
        List<Prospect> prospects = writer.prospects(article);
        String source = article.passages().stream()
                .map(Passage::text)
                .collect(Collectors.joining(" ", article.title() + " ", ""));
        for (int seed = 0; seed < 24; seed++) {
            WritingBrief brief = new WritingBrief(
                    List.of(HookStyle.values()).get(seed % 4),
                    List.of(Tone.values()).get(seed % 3),
                    List.of(Ending.values()).get(seed / 8),
                    85,
                    seed,
                    Set.of(),
                    Set.of());
            Draft draft =
                    ((Writing.Written) writer.write(article, prospects.get(seed % prospects.size()), brief)).draft();

            assertThat(Assertions.of(draft)).isNotEmpty().allSatisfy(assertion -> {
                assertThat(Mentions.missing(assertion.text(), source)).isEmpty();
                if (assertion.kind() == Assertion.Kind.CLAIM) {
                    assertThat(Lexicon.stems(source))
                            .containsAll(Lexicon.stems(assertion.text().replaceAll("n't|'\\w+", "")));
                }
            });
        }
    }
}
