package dev.bowerbird.production.story;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CanonFileTest {
    private static final Canon EXPECTED = new Canon(
            "The Last Light",
            List.of(
                    new Canon.Persona("Mira", "keeps the lamp, and cannot swim"),
                    new Canon.Persona("Old Tobias", "a ferryman")),
            List.of("The tower has 112 steps.", "Nobody sails at night."),
            List.of("a brass key", "a bell"));

    private static final String PLAIN = """
            The Last Light

            CHARACTERS
            Mira - keeps the lamp, and cannot swim
            Old Tobias (a ferryman)

            FACTS
            1. The tower has 112 steps.
            2) Nobody sails at night.

            Motifs: a brass key, a bell
            """;

    @TempDir
    Path folder;

    private Canon read(String name, String text) throws IOException {
        return CanonFile.read(Files.writeString(folder.resolve(name), text));
    }

    static Stream<Arguments> asPeopleTypeIt() {
        return Stream.of(
                Arguments.of("canon", PLAIN),
                Arguments.of("canon.txt", "\uFEFF" + PLAIN.replace("\n", "\r\n")),
                Arguments.of("canon.md", """
                        # The Last Light
                        <!-- a note to myself -->
                        ## Characters
                        - **Mira**: keeps the lamp,
                          and cannot swim
                        * **Old Tobias** — a ferryman
                        ## Facts
                        - The tower has 112 steps.
                        ## Customs
                        - Nobody sails at night.
                        ---
                        ## Motifs
                        • a brass key
                        • a bell
                        """),
                Arguments.of("canon.md", """
                        # Canon
                        Title: The Last Light
                        ## Cast
                        ### Mira
                        keeps the lamp,
                        and cannot swim

                        ### Old Tobias
                        a ferryman
                        ## World
                        The tower has 112 steps.
                        Nobody sails at night.
                        **Symbols:**
                        - a brass key
                        - a bell
                        """),
                Arguments.of("canon.yaml", """
                        # my series
                        title: "The Last Light"
                        characters:
                          - name: Mira
                            description: "keeps the lamp, and cannot swim"
                          - Old Tobias: a ferryman
                        facts:
                          - The tower has 112 steps.
                          - 'Nobody sails at night.'
                        motifs: [a brass key, "a bell"]
                        """));
    }

    @ParameterizedTest
    @MethodSource("asPeopleTypeIt")
    void everyWayToTypeItGivesTheSameCanon(String name, String text) throws IOException {
        assertThat(read(name, text)).isEqualTo(EXPECTED);
    }

    @Test
    void readsWhatNotepadCallsUnicode() throws IOException {
        assertThat(CanonFile.read(Files.writeString(folder.resolve("canon"), PLAIN, StandardCharsets.UTF_16)))
                .isEqualTo(EXPECTED);
    }

    static Stream<Arguments> faulty() {
        return Stream.of(
                Arguments.of("", "names no character"),
                Arguments.of("Facts:\n- It rains.", "names no character"),
                Arguments.of("Characters: Mira, mira", "two characters named"),
                Arguments.of("Characters\n" + "nobody in particular ".repeat(4), "no name begins"),
                Arguments.of("Characters: Mira\nFacts\n" + "- It rains.\n".repeat(61), "61 facts. Keep it to 60"),
                Arguments.of("x".repeat(9000), "Keep it to 8000"),
                Arguments.of("x".repeat(200_000), "over 100 KB"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faulty")
    void aFaultIsNamed(String text, String message) {
        assertThatThrownBy(() -> read("canon.md", text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aChannelsOwnCanonComesFirst() throws IOException {
        StudioFolder studio = new StudioFolder(folder);
        Channel channel = new Settings(studio, Map.of()).channel(null);
        assertThat(CanonFile.find(studio, channel)).isEmpty();

        Path shared = Files.writeString(folder.resolve("Canon.md.txt"), PLAIN);
        assertThat(CanonFile.find(studio, channel)).contains(shared);

        Path own = Files.writeString(
                Files.createDirectories(folder.resolve("channels/main")).resolve("canon"), PLAIN);
        assertThat(CanonFile.find(studio, channel)).contains(own);
    }
}
