package dev.bowerbird.library.reading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.library.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

class HtmlTablesTest {
    @Test
    void plainTablesAreKeptAndOthersAreNot() throws UnreadableException {
        Outline outline = MarkdownReader.read("""
                ## Lakes

                | Lake | Area (km<sup>2</sup>) |
                | --- | ---: |
                | **Ness**<sup><a href="#n">1</a></sup> | 56 |
                | Erie | 2.5 × 10<sup>4</sup> |

                <table><tr><th>A</th><th>B</th></tr><tr><td rowspan="2">a</td><td>1</td></tr><tr><td>2</td><td>3</td></tr></table>

                <table class="navbox"><tr><th>A</th><th>B</th></tr><tr><td>a</td><td>1</td></tr><tr><td>b</td><td>3</td></tr></table>
                """);

        assertThat(outline.tables())
                .containsExactly(new Table(
                        "Lakes",
                        "",
                        List.of("Lake", "Area (km²)"),
                        List.of(List.of("Ness", "56"), List.of("Erie", "2.5 × 10^4"))));
    }
}
