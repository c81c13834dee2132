package dev.bowerbird.judging.dub;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.Json;
import dev.bowerbird.item.Citation;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Line;
import dev.bowerbird.item.claims.Claim;
import dev.bowerbird.item.claims.Grounding;
import dev.bowerbird.item.claims.Verdict;
import dev.bowerbird.providers.AnsweringModels;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DubJudgeTest {
    private static final String LINE = "The tides at Fundy rise 16 metres.";
    private static final String RUSSIAN = "Приливы в Фанди достигают 16 метров.";

    private Line.Role role = Line.Role.HOOK;
    private Verdict before = Verdict.SUPPORTED;
    private String back = LINE;
    private String ruling = "faithful";
    private final AnsweringModels models = new AnsweringModels((form, _) -> {
        if (ruling == null) {
            return null;
        }
        return form.equals("back_translation")
                ? Map.of("texts", List.of(Map.of("id", 1, "text", "Tides"), Map.of("id", 2, "text", back)))
                : Map.of(
                        "pairs",
                        List.of(
                                Map.of("id", 1, "reason", "Same.", "verdict", "faithful"),
                                Map.of("id", 2, "reason", "As read.", "verdict", ruling)));
    });

    private Draft draft(String title, String text) {
        return new Draft(
                title, "fact", List.of(new Line(role, text, List.of(new Citation("tides.md", "p1", LINE)), null)));
    }

    private DubJudge.Result check(String translated) {
        Grounding earlier = new Grounding(
                Grounding.Judge.CLAIMS,
                List.of(new Claim(1, LINE, before, "It follows.", "tides.md", LINE)),
                List.of());
        var matter =
                new DubJudge.Matter("en", "ru", draft("Tides", LINE), draft("Приливы", translated), List.of(), earlier);
        return new DubJudge(matter, models).check("dub-1").await().indefinitely();
    }

    @Test
    void aFaithfulLineKeepsItsSourceAndTheWayBackIsBlind() {
        DubJudge.Result result = check(RUSSIAN);

        assertThat(result.faults()).isEmpty();
        assertThat(result.grounding().with(Verdict.SUPPORTED)).map(Claim::quote).containsExactly(LINE);
        assertThat(Json.write(models.asked.getFirst().prompt().data()))
                .contains(RUSSIAN)
                .doesNotContain("Fundy");
    }

    @Test
    void aChangedFigureStopsItWhateverTheModelSays() {
        assertThat(check(RUSSIAN.replace("16", "60")).faults())
                .singleElement()
                .asString()
                .contains("60 where the original has 16");
    }

    @Test
    void aLostNameIsADoubt() {
        back = "The tides at Bristol rise 16 metres.";

        assertThat(check("Приливы в Бристоле достигают 16 метров.").grounding().doubts())
                .singleElement()
                .extracting(Claim::reason)
                .asString()
                .contains("The name Fundy was lost");
    }

    @Test
    void aTranslationCannotImproveOnItsOriginal() {
        before = Verdict.UNSUPPORTED;

        assertThat(check(RUSSIAN).grounding().with(Verdict.UNSUPPORTED)).hasSize(1);
    }

    @Test
    void aDriftStopsOnlyASafetyWarning() {
        ruling = "drifts";
        assertThat(check(RUSSIAN).faults()).isEmpty();

        role = Line.Role.WARNING;
        assertThat(check(RUSSIAN).faults()).hasSize(1);
    }

    @Test
    void withoutAJudgeNothingIsCalledSupported() {
        ruling = null;
        Grounding grounding = check(RUSSIAN).grounding();

        assertThat(grounding.claims()).isEmpty();
        assertThat(grounding.summary())
                .contains("Claims not checked", "meaning of the translation is unchecked", "names are unchecked");
    }
}
