package dev.bowerbird.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.item.Region;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarksTest {
    @TempDir
    Path library;

    private Marks marks(String table) throws IOException {
        Files.createDirectories(library.resolve("sky"));
        Files.writeString(library.resolve("sky/Labels.CSV"), table);
        return new Marks(library, List.of("sky/Labels.CSV", "sky/moon.jpg"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "file,label,x,y,width,height\nmoon.jpg,Tycho,42.5,80,,\n",
                "\uFEFFMy labels\r\n\r\nFile;Label;X (%);Y (%)\r\n\r\nMoon.JPG; Tycho ;42,5 %;80%\r\n;;;\r\n"
            })
    void aTableIsReadAsPeopleSaveIt(String table) throws IOException {
        Marks marks = marks(table);

        assertThat(marks.of("sky/moon.jpg")).containsExactly(new Mark("Tycho", new Region(0.425, 0.8, 0, 0)));
        assertThat(marks.problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            moon.jpg,Tycho,640,480      | in percent of the picture
            moon.jpg,Tycho,90,10,30,5   | in percent of the picture
            moon.jpg,Tycho,0.4,0.8      | looks like a fraction
            moon.jpg,,40,80             | Give it a label
            mon.jpg,Tycho,40,80         | no such file
            """)
    void aRowThatCouldMisplaceAnArrowIsLeftOutWithItsCause(String row, String cause) throws IOException {
        Marks marks = marks("file,label,x,y,width,height\n" + row);

        assertThat(marks.of("sky/moon.jpg")).isEmpty();
        assertThat(marks.problems()).singleElement().asString().contains(cause);
    }
}
