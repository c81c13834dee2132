package dev.bowerbird.production.dub;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerbatimTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"https://example.org/a?b=c", "example.org/shop", "hi@example.org", "@night_sky", "#Mondschein"})
    void anAddressMustOutliveATranslationAndIsNoTextByItself(String address) {
        String line = "Find us at " + address + ".";

        assertThat(Verbatim.lost(line, "Unter " + address + " findest du uns.")).isEmpty();
        assertThat(Verbatim.lost(line, "Du findest uns im Netz.")).contains(address);
        assertThat(Verbatim.leavesWords(line)).isTrue();
        assertThat(Verbatim.leavesWords("→ " + address)).isFalse();
    }

    @Test
    void figuresAndAbbreviationsMayChange() {
        assertThat(Verbatim.lost("About 3.8 cm, e.g. in the U.S.", "Etwa 3,8 cm, z. B. in den USA"))
                .isEmpty();
    }
}
