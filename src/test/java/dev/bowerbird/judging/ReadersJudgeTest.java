package dev.bowerbird.judging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.item.Category;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.scores.Dimension;
import dev.bowerbird.item.scores.Opinion;
import dev.bowerbird.production.readers.Readers;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadersJudgeTest {
    private static Opinion opinion(Case matter, Draft draft) {
        return new ReadersJudge(Readers.BY_WORDS)
                .opinion(matter, draft, JudgingSettings.DEFAULT.standard(matter.category()));
    }

    private static double mark(String hook) {
        return opinion(Drafts.CASE, Drafts.saying(1, hook)).marks().getFirst().mean();
    }

    @Test
    void itVotesOnTheHookAloneAndSaysWhenItHasOnlyWords() {
        Opinion opinion = opinion(Drafts.CASE, Drafts.GOOD);

        assertThat(opinion.judge()).isEqualTo("readers");
        assertThat(opinion.marks()).map(Opinion.Mark::dimension).containsExactly(Dimension.HOOK);
        assertThat(opinion.notes()).anyMatch(note -> note.text().contains("words alone"));
    }

    @Test
    void aDullOpeningScoresLessButAboveTheFloor() {
        assertThat(mark("Circulation in cephalopods is a system of organs."))
                .isGreaterThan(JudgingSettings.DEFAULT.floor())
                .isLessThan(mark("This animal stops a heart whenever it swims, and that tires it quickly."));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "You won't believe why this octopus stops its heart whenever it swims.",
                "This animal stops 9 hearts whenever it swims, and that tires it quickly.",
                "Have you ever wondered why this octopus stops its heart when it swims?"
            })
    void baitScoresBelowTheDullestOpeningThoughReadersPreferIt(String bait) {
        String dull = "Circulation in cephalopods is a system of organs.";

        assertThat(Readers.BY_WORDS.pull(bait)).isGreaterThan(Readers.BY_WORDS.pull(dull));
        assertThat(mark(bait)).isLessThan(JudgingSettings.DEFAULT.floor());
    }

    @Test
    void itAbstainsOnAnotherLanguageWhateverTheChannelSays() {
        Draft german = Drafts.script("Ein Oktopus hat drei Herzen.", "Zwei davon versorgen die Kiemen.");

        for (String language : List.of("de", "en")) {
            Opinion opinion = opinion(Drafts.matter(Category.EXPLAINER, language, List.of()), german);
            assertThat(opinion.marks()).isEmpty();
            assertThat(opinion.failures()).singleElement().asString().contains("not in English");
        }
    }
}
