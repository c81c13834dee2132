package dev.bowerbird.production.formats.quiz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.item.Citation;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.production.formats.trivia.Blank;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WrongOptionsTest {
    private static final Passage OWN =
            Passage.of("", "The top of a wave is called the crest, and its foam is known as whitecap.");
    private static final Citation CITED = new Citation("sea.md", OWN.id(), OWN.text());
    private final WrongOptions wrong = new WrongOptions(new Article(
            "sea.md",
            "The sea",
            List.of(
                    OWN,
                    Passage.of(
                            "",
                            "The low point is called the trough. The distance over which wind blows is known as the fetch."),
                    Passage.of("", "Some put the depth at 800 meters. It was sounded again in 1960."))));

    @Test
    void wrongAmountsAreFarOffAndNotInTheArticleAndAnyPlaceMayBeRight() {
        int[] rightAt = new int[Puzzle.OPTIONS];
        for (int seed = 0; seed < 300; seed++) {
            List<String> options = wrong.around(
                            new Blank.Amount("How deep?", new BigDecimal(400), "meters"), CITED, seed)
                    .orElseThrow();
            rightAt[options.indexOf("400 meters")]++;
            assertThat(options)
                    .doesNotContain("800 meters")
                    .filteredOn(option -> !option.equals("400 meters"))
                    .hasSize(2)
                    .allSatisfy(option -> assertThat(
                                    Math.abs(Math.log(Double.parseDouble(option.replaceAll("\\D", "")) / 400)))
                            .isGreaterThan(0.6));
        }
        assertThat(IntStream.of(rightAt)).allMatch(count -> count > 75);
    }

    @Test
    void wrongPercentagesAndYearsArePossible() {
        for (int seed = 0; seed < 50; seed++) {
            assertThat(wrong.around(new Blank.Amount("How much?", new BigDecimal(96), "%"), CITED, seed)
                            .orElseThrow())
                    .allMatch(option -> option.matches("\\d\\d%"));
            assertThat(wrong.around(new Blank.Year("When?", 2018, false), CITED, seed)
                            .orElseThrow())
                    .endsWith("2018");
            assertThat(wrong.around(new Blank.Year("When?", 1950, false), CITED, seed)
                            .orElseThrow())
                    .doesNotContain("1960");
        }
    }

    @Test
    void wrongNamesAreThoseOfOtherThingsInOtherParagraphs() {
        assertThat(wrong.around(new Blank.Term("What?", "the crest"), CITED, 1).orElseThrow())
                .containsExactlyInAnyOrder("Crest", "Trough", "Fetch");
    }

    @Test
    void wrongHoldersOfARecordAreOfItsKindAndNotInItsSentence() {
        Passage own = Passage.of("", "Above Lake Orm stands Mount Aske, and Lake Vell is the deepest lake of Norland.");
        Passage other = Passage.of("", "Ferries cross Lake Brede to the foot of Mount Tarn.");
        WrongOptions lakes = new WrongOptions(new Article("a.md", "Norland", List.of(own, other)));

        assertThat(lakes.around(new Blank.Name("What?", "Lake Vell"), new Citation("a.md", own.id(), own.text()), 1)
                        .orElseThrow())
                .containsExactlyInAnyOrder("Lake Vell", "Lake Brede");
    }
}
