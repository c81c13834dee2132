package dev.bowerbird.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.Region;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoxesFileTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "file,left,top,width,height,says\ncat.png,50,0,50,50,\"no, thanks\"\ncat.png,50,50,50,37.5,yes",
                "\uFEFFFile;Left;Top;Width;Height;Says\r\nCat.PNG;50%;0;50;50;no, thanks\r\n;;;;;\r\n;50;50;50;37,5;yes\r\n",
                "```csv\nfile,left,top,width,height,says\ncat.png,５０,0,5.0E+01,50,\"no,\u00A0thanks\"\ncat.png,50,50,50,37.5,yes\n```",
                "My templates\n\ntemplate, x, y, w, h, says\ncat, 50, 0, 50, 50, no, thanks\n\nmemes/cat.png, 50 %, 50, 50, 37.5, yes"
            })
    void readsTheSameHoweverItWasSaved(String text) {
        assertThat(BoxesFile.parse(text))
                .isEqualTo(Map.of(
                        "cat",
                        List.of(
                                new TextBox("no, thanks", new Region(0.5, 0, 0.5, 0.5)),
                                new TextBox("yes", new Region(0.5, 0.5, 0.5, 0.375)))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cat.png,300,0,600,200 | not pixels
            cat.png,0.5,0,0.5,0.5 | too small
            cat.png,left,0,50,50  | "left" as its left
            cat.png,0,0,50        | as its height
            """)
    void namesWhatIsWrongWithARow(String row, String cause) {
        assertThatThrownBy(() -> BoxesFile.parse("file,left,top,width,height\n" + row))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("cat", cause);
    }
}
