package dev.bowerbird.evolution.github;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.ExperimentsLog;
import java.time.LocalDate;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InertTextTest {
    private static Experiment saying(String words) {
        return new Experiment(
                "variant_2", LocalDate.of(2027, 3, 1), "variant_1", null, "tts_rate 0 to 40", words, 0.02);
    }

    @Test
    void plainWordsAreTheLogsEntry() {
        Experiment plain = saying("Faster speech (+40%) earns rewatches: it's hard to catch.");

        assertThat(InertText.body(plain)).isEqualTo(ExperimentsLog.entry(plain));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ask @someone and @some/team, or write to a@example.org",
                "Fixes #12, closes owner/studio#3 and resolves gh-4",
                "Closes https://example.org/owner/studio/issues/5 or www.example.org",
                "![a](//example.org/a.png) [b](/c) \\![d](e) \\[f](g)",
                "<img src=x> <!-- hidden --> <details> &#64;someone &commat;someone",
                "`code` ```\n# A heading\n- [ ] a task $x$"
            })
    void aModelsWordsReadTheSameAndDoNothing(String words) {
        String body = InertText.body(saying(words));
        Element page = Jsoup.parse(HtmlRenderer.builder()
                        .build()
                        .render(Parser.builder().build().parse(body)))
                .body();

        assertThat(page.select("*")).map(Element::tagName).containsOnly("body", "h2", "ul", "li");
        assertThat(page.wholeText().replace("\u200B", ""))
                .contains(saying(words).hypothesis());
        assertThat(body + page.wholeText()).doesNotContainPattern("(?i)@\\w|#\\d|gh-\\d|://|www\\.|/issues/");
    }

    @Test
    void aLogLineGivesTheRunnerNoOrder() {
        assertThat(InertText.logLine("a\n:::error::b ##[group]c")).doesNotContain("\n", "::", "##[");
    }
}
