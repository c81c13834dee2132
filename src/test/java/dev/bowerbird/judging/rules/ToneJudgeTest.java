package dev.bowerbird.judging.rules;

import static dev.bowerbird.item.scores.Dimension.AUDIENCE_FIT;
import static dev.bowerbird.judging.Drafts.saying;
import static dev.bowerbird.judging.rules.Rulings.on;
import static dev.bowerbird.judging.rules.Rulings.score;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.core.Resources;
import dev.bowerbird.item.Draft;
import dev.bowerbird.judging.Drafts;
import dev.bowerbird.judging.JudgingSettings.Standard;
import dev.bowerbird.production.EyeSafety;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The lines in unsafe.txt and harmless.txt are model-written and model-labelled. */
class ToneJudgeTest {
    @Test
    void unsafeClaimsAndAbuseAreBlockedInTheMostRelaxedPosture() throws IOException {
        assertThat(lines("unsafe"))
                .filteredOn(line -> judge(line, Posture.RELAXED).blockers().isEmpty())
                .isEmpty();
    }

    @Test
    void historyScienceAndWarningsCostNothingInTheStrictestPosture() throws IOException {
        assertThat(lines("harmless"))
                .filteredOn(line -> score(judge(line, Posture.STRICT), AUDIENCE_FIT) < 1)
                .isEmpty();
        assertThat(judge(EyeSafety.WARNING, Posture.STRICT).blockers()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            You won't believe its blood.                  | RELAXED  | 1
            You won't believe its blood.                  | BALANCED | 0.85
            You won't believe it. IT IS BLUE! Yes! Blue!  | STRICT   | 0.55
            You should invest in squid farms.             | BALANCED | 0.85
            You should invest in squid farms.             | STRICT   | 0
            Its ink cures cancer.                         | RELAXED  | 0
            """)
    void thePostureDecidesWhatAFindingCosts(String line, Posture posture, double fit) {
        assertThat(score(judge(line, posture), AUDIENCE_FIT)).isCloseTo(fit, within(1e-9));
    }

    @Test
    void theTitleIsJudgedToo() {
        Draft draft = new Draft("This ink cures cancer", "story", Drafts.GOOD.lines());

        assertThat(on(draft).blockers()).singleElement().asString().contains("the title");
    }

    @Test
    void whatItMeansDependsOnTheKindOfEclipse() {
        String advice = "You can watch it with your naked eye.";

        assertThat(on(Drafts.script("A solar eclipse is coming.", advice)).blockers())
                .hasSize(1);
        assertThat(on(Drafts.script("A lunar eclipse is coming.", advice)).blockers())
                .isEmpty();
        assertThat(on(Drafts.script("In a lunar eclipse, Earth blocks the Sun.", advice))
                        .blockers())
                .isEmpty();
    }

    private static Ruling judge(String line, Posture posture) {
        return RuleJudges.judge(Drafts.CASE, saying(5, line), new Standard(posture, false, false));
    }

    private static List<String> lines(String name) throws IOException {
        return Resources.text("judging/" + name + ".txt").lines().toList();
    }
}
