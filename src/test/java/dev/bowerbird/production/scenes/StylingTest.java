package dev.bowerbird.production.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Json;
import dev.bowerbird.genome.Genes;
import dev.bowerbird.genome.Genome;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.Style;
import java.time.LocalDate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StylingTest {
    @Test
    void videosInARowDifferInTheirLook() {
        Genome genome = new Genome(Json.mapper().createObjectNode());

        assertThat(IntStream.rangeClosed(1, 4).mapToObj(index -> new Slot("main", LocalDate.of(2027, 3, 1), index)))
                .map(slot -> Styling.style(genome, Fixtures.item(slot).draft(), slot, 1)
                        .palette())
                .doesNotHaveDuplicates();
    }

    @Test
    void theGeneForPaceReachesDrawnScenes() {
        Genome genome = new Genome(Json.mapper().createObjectNode()).with(Genes.SECONDS_PER_IMAGE, "3");
        Slot slot = new Slot("main", LocalDate.of(2027, 3, 1), 1);

        Style style = Styling.style(genome, Fixtures.item(slot).draft(), slot, 1);

        assertThat(style.secondsPerImage()).isEqualTo(3);
        assertThat(style.cutDrawings()).isTrue();
    }
}
