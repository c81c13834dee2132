package dev.bowerbird.production.writing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Pace;
import dev.bowerbird.genome.Ending;
import dev.bowerbird.genome.HookStyle;
import dev.bowerbird.genome.Tone;
import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Slot;
import dev.bowerbird.judging.Drafts;
import dev.bowerbird.judging.HookVeto;
import dev.bowerbird.library.Article;
import dev.bowerbird.library.Passage;
import dev.bowerbird.production.Assignment;
import dev.bowerbird.production.Dossier;
import dev.bowerbird.production.WritingBrief;
import dev.bowerbird.production.readers.Readers;
import dev.bowerbird.providers.local.LocalModels;
import dev.bowerbird.providers.local.RealModels;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AuditionTest {
    private static final String DULL = "Octopus blood carries oxygen on copper.";
    private static final String BETTER = "This animal stops a heart whenever it swims, and that tires it quickly.";
    private static final String TITLE = "Octopus blood and oxygen";

    private HookStyle style = HookStyle.STATEMENT;
    private Set<String> recent = Set.of();
    private String language = "en";
    private Writer.Tweak tweak;

    private Writer.Order order() {
        Article article = new Article("a.md", "Octopus", List.of(Passage.of("", Drafts.PASSAGE)));
        Dossier dossier = Dossiers.of(article, article.passages(), Credit.own("a.md"));
        Channel channel = new Channel("main", ZoneOffset.UTC, null, new Pace.Daily(5), true, "", language);
        Idea idea = Fixtures.item(new Slot("main", LocalDate.EPOCH, 1)).idea();
        return new Writer.Order(
                new Assignment(idea, dossier, channel, "", null, 0, List.of()),
                "attempt-1",
                new WritingBrief(style, Tone.PLAIN, Ending.PAYOFF, 60, 1, Set.of(), recent),
                "",
                dossier.extracts(),
                List.of(),
                tweak,
                null);
    }

    private static ScriptForm.Reply.Said said(String text) {
        return new ScriptForm.Reply.Said(text, List.of("p1"));
    }

    private ScriptForm.Reply chosen(String own, String other) {
        List<ScriptForm.Reply.Said> lines = Drafts.saying(1, own).lines().stream()
                .map(line -> said(line.text()))
                .toList();
        return new Audition(order(), Readers.BY_WORDS, new HookVeto(LocalModels.NONE))
                .best(new ScriptForm.Reply("story", TITLE, lines, "", List.of(said(other)), List.of(other)));
    }

    private String opening(String own, String other) {
        return chosen(own, other).lines().getFirst().text();
    }

    @Test
    void theOpeningAndTitleThatReadersPreferAreTaken() {
        assertThat(opening(DULL, BETTER)).isEqualTo(BETTER);
        assertThat(opening(BETTER, DULL)).isEqualTo(BETTER);
        assertThat(chosen(DULL, BETTER).title()).isEqualTo(BETTER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "You won't believe why this octopus stops its heart whenever it swims.",
                "This animal stops 9 hearts whenever it swims, and that tires it quickly.",
                "This woman hugged an octopus, and what it did next left her family in tears.",
                "This animal stops a heart when it swims, and its blue blood cures cancer.",
                "This animal stops a heart whenever it swims, see www.example.org for it."
            })
    void baitIsVetoedThoughReadersPreferIt(String bait) {
        assertThat(Readers.BY_WORDS.pull(bait))
                .isGreaterThan(Math.max(Readers.BY_WORDS.pull(DULL), Readers.BY_WORDS.pull(TITLE)));

        assertThat(opening(DULL, bait)).isEqualTo(DULL);
        assertThat(chosen(DULL, bait).title()).isEqualTo(TITLE);
    }

    @Test
    void aSoberOpeningReplacesTheModelsOwnBait() {
        assertThat(opening("You won't believe why this octopus stops its heart.", DULL))
                .isEqualTo(DULL);
    }

    @Test
    void theEntailmentModelVetoesAFalsehoodInTheSourcesOwnWords() {
        HookVeto veto = new HookVeto(RealModels.get());

        assertThat(veto.allows("An octopus stops a heart whenever it swims.", Drafts.PASSAGE))
                .isTrue();
        assertThat(veto.allows("An octopus never stops a heart when it swims.", Drafts.PASSAGE))
                .isFalse();
    }

    @ParameterizedTest
    @EnumSource(value = HookStyle.class, names = "STATEMENT", mode = EnumSource.Mode.EXCLUDE)
    void anOpeningInAnotherStyleThanTheGenesIsPassedOver(HookStyle gene) {
        style = gene;

        assertThat(opening(DULL, BETTER)).isEqualTo(DULL);
    }

    @Test
    void aRecentOpeningIsPassedOver() {
        recent = Set.of(Draft.openingOf(BETTER));

        assertThat(opening(DULL, BETTER)).isEqualTo(DULL);
    }

    @Test
    void aTweakIsLeftAsWritten() {
        tweak = new Writer.Tweak(Drafts.GOOD, List.of("Shorter"));

        assertThat(opening(DULL, BETTER)).isEqualTo(DULL);
    }

    @Test
    void aChannelInAnotherLanguageIsLeftAsWritten() {
        language = "de";

        assertThat(opening(DULL, BETTER)).isEqualTo(DULL);
    }
}
