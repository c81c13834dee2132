package dev.bowerbird.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonLinesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"a\": \"één\"}\n{\"a\": 2}\n",
                "\uFEFF{\"a\": \"één\"}\r\n\r\n{\"a\": \"2\", \"b\": []}",
                "\n  {\"A\": \"één\"}  \r{\"a \": 2}\n\n",
                "[{\"a\": \"één\"},\n {\"a\": 2}]"
            })
    void theWayThatAFileWasSavedDoesNotMatter(String text) throws IOException {
        assertThat(read(text)).extracting(row -> row.text("a")).containsExactly("één", "2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"a\": 1\n{\"a\": 1}", "a,b", "{a: 1}"})
    void aBrokenLineIsNamed(String third) {
        assertThatThrownBy(() -> read("{\"a\": 1}\n\n" + third))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("Line 3 of ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"b\": 1}", "{\"a\": null}", "{\"a\": {}}", "7"})
    void aMissingFieldIsNamedWithItsLine(String second) throws IOException {
        JsonLines.Row row = read("{\"a\": 1}\n" + second).getLast();

        assertThatThrownBy(() -> row.text("a"))
                .hasMessageStartingWith("Line 2 of ")
                .hasMessageContaining("\"a\"");
    }

    private List<JsonLines.Row> read(String text) throws IOException {
        return JsonLines.read(Files.writeString(folder.resolve("rows.jsonl"), text));
    }
}
