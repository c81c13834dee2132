package dev.bowerbird.judging.story;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.item.claims.Grounding;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.production.story.Arc;
import dev.bowerbird.production.story.Canon;
import dev.bowerbird.production.story.Episode;
import dev.bowerbird.production.story.Instalment;
import dev.bowerbird.providers.AnsweringModels;
import dev.bowerbird.providers.local.Embedder;
import dev.bowerbird.providers.local.Entailment;
import dev.bowerbird.providers.local.LocalModel;
import dev.bowerbird.providers.local.LocalModels;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CanonJudgeTest {
    private static final Canon CANON = new Canon(
            "The Last Light",
            List.of(
                    new Canon.Persona("Mira Vale", "is twelve years old, has green eyes, and cannot swim."),
                    new Canon.Persona("Old Tobias", "a ferryman with a scar on his left hand")),
            List.of("The tower on Skerry has 112 steps."),
            List.of("a brass key"));
    private static final Episode EPISODE = new Episode(
            "canon.md",
            CANON,
            new Instalment(CANON.key(), 1, 2, 1),
            Arc.of(0, 1, 6),
            List.of(new Episode.Told("volume 1, episode 1", List.of("A red boat came in from Harwick."))),
            List.of(),
            List.of());

    private Object reply;
    private final AnsweringModels models = new AnsweringModels((_, _) -> reply);
    private final CanonJudge judge = new CanonJudge(EPISODE, "en", models);

    private static Draft draft(String line) {
        return new Draft("One", "story", List.of(new Line(Line.Role.HOOK, line, List.of(), null)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Mira rubbed her blue eyes.                 | CONTRADICTED | from green to blue
            Mira's eyes were brown.                    | CONTRADICTED | from green to brown
            At 14 years old, Mira knew better.         | CONTRADICTED | from 12 to 14
            Mira swam to the rocks.                    | CONTRADICTED | rules out
            The scar on Tobias's right hand itched.    | CONTRADICTED | from left to right
            She climbed all 200 steps.                 | UNSUPPORTED  | from 112 to 200
            The blue boat was gone.                    | UNSUPPORTED  | from red to blue
            Tobius waited.                             | UNSUPPORTED  | has Old Tobias, and no Tobius
            She waved to Gerald.                       | UNSUPPORTED  | The name Gerald
            """)
    void theRulesFindPlainSlips(String line, Verdict verdict, String reason) {
        assertThat(judge.alone(draft(line)).with(verdict))
                .singleElement()
                .extracting(Claim::reason)
                .asString()
                .contains(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Mira's green eyes followed the red boat to Harwick.",
                "Tobias narrowed his blue eyes.",
                "Mira took two steps back.",
                "Tobias swam while Mira watched.",
                "Mira never swam.",
                "Nobody on Skerry had climbed all 112 steps."
            })
    void whatAgreesWithTheCanonPasses(String line) {
        assertThat(judge.alone(draft(line)).claims()).isEmpty();
    }

    @Test
    void theModelJudgeQuotesWhatAnEarlierEpisodeSaid() {
        Draft draft = draft("No boat had ever come.");
        reply = Map.of("conflicts", List.of(Map.of("line", 1, "statement", 5, "reason", "One came.")));
        Grounding grounding =
                judge.seconded(draft, judge.alone(draft), "step").await().indefinitely();

        assertThat(grounding.with(Verdict.CONTRADICTED))
                .map(Claim::quote)
                .containsExactly("A red boat came in from Harwick.");
        assertThat(grounding.summary()).contains("scripted read it").doesNotContain("No model judge");
    }

    @Test
    void theLocalModelDoubtsOnlyWhatTheCanonSpeaksOf() {
        models.local = new LocalModels() {
            @Override
            public Optional<Embedder> embedder() {
                return Optional.empty();
            }

            @Override
            public Optional<Entailment> entailment() {
                return Optional.of((_, _) -> new Entailment.Odds(0, 0, 1));
            }

            @Override
            public Optional<String> problem(LocalModel model) {
                return Optional.empty();
            }
        };

        assertThat(judge.alone(draft("The tower had a ramp instead.")).with(Verdict.UNSUPPORTED))
                .map(Claim::quote)
                .containsExactly("The tower on Skerry has 112 steps.");
        assertThat(judge.alone(draft("Mira hid her scar.")).claims()).isEmpty();
    }

    @Test
    void aJudgeThatFailsLeavesTheRulesFindingsAndSaysSo() {
        Draft draft = draft("Mira swam home.");
        Grounding grounding =
                judge.seconded(draft, judge.alone(draft), "step").await().indefinitely();

        assertThat(grounding.summary()).contains("1 contradicted", "No model judge read it. The server answered 500.");
    }
}
