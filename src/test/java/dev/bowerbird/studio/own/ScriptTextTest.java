package dev.bowerbird.studio.own;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Pace;
import dev.bowerbird.core.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptTextTest {
    private static final List<String> LINES = List.of(
            "Dr. Rao told me that bread needs only four things.",
            "I did not believe it, so I weighed 3.5 kg of flour and tried for myself.",
            "No. It needs a fifth, and that is time.");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# Bread\n\n%s %s %s",
                "\uFEFFBread\r\n\r\n%s\r\n%s\r\n\r\n\r\n%s\r\n",
                "TITLE: Bread\n- %s\n- %s\n- %s",
                "---\ntitle: \"Bread\"\ntags: food\n---\n1. %s\n2. **%s**\n<!-- slower -->\n3. %s",
                "Bread\n=====\n## Hook\n%s\n\n---\n## Rest\n%s %s",
            })
    void anyLayoutGivesTheSameTitleAndScenes(String layout) {
        OwnScript script = read(String.format(layout, LINES.toArray()), "en");

        assertThat(script.title()).isEqualTo("Bread");
        assertThat(script.lines()).isEqualTo(LINES);
    }

    @Test
    void linesThatAnEditorWrappedAreJoined() {
        String wrapped = String.join(" ", LINES).replaceAll("(.{45,}?) ", "$1\n");

        assertThat(read(wrapped, "en").lines()).isEqualTo(LINES);
    }

    @Test
    void shortLinesWithoutStopsAreScenesAndNoneIsTakenForATitle() {
        OwnScript script = read("flour and water\n\nsalt and yeast\nthen wait", "en");

        assertThat(script.title()).isEmpty();
        assertThat(script.lines()).containsExactly("flour and water", "salt and yeast", "then wait");
    }

    @Test
    void aBreathlessSentenceIsDividedAtItsCommasAndKeepsEveryWord() {
        String sentence = "We walked along the river until the light began to go, ".repeat(6) + "and stopped.";

        List<String> lines = read(sentence, "en").lines();

        assertThat(String.join(" ", lines)).isEqualTo(sentence);
        assertThat(lines).hasSizeGreaterThan(2).allMatch(line -> Words.count(line) <= 28 && line.matches(".*[,.]"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "en|ja|2|雨の季節が来ました。傘を忘れないでください。",
                "en|hi|2|चाँद बहुत दूर है। वहाँ हवा नहीं है।",
                "en|de|2|Der Rhein ist ein Fluss. Er fließt von den Alpen in die Nordsee und ist nicht kurz.",
                "uk|uk|1|Місяць дуже далеко від нас.",
                "pl|pl|1|Księżyc jest bardzo daleko od Ziemi.",
                "de|en|1|The Moon is far from the Earth, and it is moving away from us.",
                "en|pl|1|'Language: Polish\nKsiężyc jest bardzo daleko od Ziemi.'",
            })
    void theLanguageIsTheChannelsUnlessTheTextSaysOtherwise(String channel, String language, int scenes, String text) {
        OwnScript script = read(text, channel);

        assertThat(script.language()).isEqualTo(language);
        assertThat(script.lines()).hasSize(scenes);
    }

    @Test
    void whatCannotBeAScriptIsRefusedWithItsCause() {
        assertThatThrownBy(() -> read("# Only a title\n🙂", "en")).hasMessageContaining("no words");
        assertThatThrownBy(() -> read("word ".repeat(501), "en")).hasMessageContaining("501 words");
        assertThatThrownBy(() -> TypedText.of(new ByteArrayInputStream(new byte[] {'P', 'K', 3, 4, 9}), "a.docx"))
                .hasMessageContaining("a.docx is not plain text");
        assertThatThrownBy(() -> TypedText.of(new ByteArrayInputStream(new byte[60_001]), "big.txt"))
                .hasMessageContaining("60 KB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "windows-1252"})
    void otherEncodingsAreRead(String charset) throws IOException {
        String text = "Le café est prêt à être servi, et la crème est déjà sur la table près de la fenêtre.";

        assertThat(TypedText.of(new ByteArrayInputStream(text.getBytes(Charset.forName(charset))), "a.txt"))
                .isEqualTo(text);
    }

    private static OwnScript read(String text, String language) {
        return ScriptText.read(
                text, null, new Channel("main", ZoneOffset.UTC, null, new Pace.Daily(1), true, "", language));
    }
}
