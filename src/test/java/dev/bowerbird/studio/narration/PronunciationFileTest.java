package dev.bowerbird.studio.narration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.item.Pronunciation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PronunciationFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Io = eye-oh\nWashington, DC=dee see\n3:1 = three to one",
                "\uFEFFWord,Sounds like,Notes\r\nIo,eye-oh,a moon\r\n,,\r\n\"Washington, DC\",dee see,\r\n3:1,three to one,\r\n",
                "My list\n\n# moons\nIo: ee-oh\nIo: eye-oh\nWashington, DC: dee see\n3:1: three to one",
                "written\tsaid\nIo\t\teye-oh\nWashington, DC\tdee see\n3:1\tthree to one\n",
                "Io;eye-oh\nWashington, DC;dee see\n\"3:1\";\"three to one\"",
                "- Io -> eye-oh\n- Washington, DC → dee see\n- 3:1\u00A0=> three to one",
                "| Name | Pronunciation |\n| --- | --- |\n| Io | eye-oh |\n| Washington, DC | dee see |\n| 3:1 | three to one |"
            })
    void everyWayOfTypingItGivesTheSameList(String typed) throws IOException {
        assertThat(read(typed.getBytes(StandardCharsets.UTF_8)))
                .containsExactly(
                        new Pronunciation("Io", "eye-oh"),
                        new Pronunciation("Washington, DC", "dee see"),
                        new Pronunciation("3:1", "three to one"));
    }

    @Test
    void aSpreadsheetsUnicodeTextIsRead() throws IOException {
        assertThat(read("\uFEFFRømer\trurmer\r\n".getBytes(StandardCharsets.UTF_16LE)))
                .containsExactly(new Pronunciation("Rømer", "rurmer"));
    }

    @Test
    void whatCannotBeReadIsNamed() {
        assertThatThrownBy(() -> read("Io = eye-oh\n\nEuropa =".getBytes(StandardCharsets.UTF_8)))
                .hasMessageContainingAll("list.txt", "Line 3");
        assertThatThrownBy(() -> read("Rømer = rurmer".getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("UTF-8");
        assertThatThrownBy(() -> PronunciationFile.read(folder.resolve("gone.txt")))
                .hasMessageContaining("narration.pronunciations");
    }

    private List<Pronunciation> read(byte[] bytes) throws IOException {
        return PronunciationFile.read(Files.write(folder.resolve("list.txt"), bytes));
    }
}
