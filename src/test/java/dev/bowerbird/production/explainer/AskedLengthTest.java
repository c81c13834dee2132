package dev.bowerbird.production.explainer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.Words;
import dev.bowerbird.genome.Ending;
import dev.bowerbird.genome.HookStyle;
import dev.bowerbird.genome.Tone;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Line;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.production.WritingBrief;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AskedLengthTest {
    private static final Article ICELAND = Samples.read("explainer/iceland.md");
    private static final Prospect BEST = Samples.WRITER.prospects(ICELAND).getFirst();

    @ParameterizedTest
    @ValueSource(ints = {58, 131})
    void aScriptComesNearEnoughForThePaceToMakeUpTheRest(int words) {
        WritingBrief brief =
                new WritingBrief(HookStyle.STATEMENT, Tone.PLAIN, Ending.PAYOFF, words, 1, Set.of(), Set.of(), true);

        Draft draft = Samples.draft(ICELAND, BEST, brief);

        assertThat((double) Words.count(draft.text())).isBetween(0.8 * words, 1.2 * words);
        assertThat(Samples.texts(draft)).doesNotHaveDuplicates();
        assertThat(draft.lines())
                .extracting(Line::role)
                .containsOnlyOnce(Line.Role.PAYOFF)
                .endsWith(Line.Role.PAYOFF);
        assertThat(draft.citations())
                .allMatch(citation -> ICELAND.passages().stream()
                        .anyMatch(passage -> passage.id().equals(citation.passage())
                                && passage.text().contains(citation.quote())));
    }
}
