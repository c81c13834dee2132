package dev.bowerbird.item;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.Fixtures;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class ProductionTest {

    @Test
    void aStageThatIsDoneClosesThoseBeforeItAndNoLaterOne() {
        Production written = Fixtures.item(new Slot("main", LocalDate.parse("2027-03-01"), 1))
                .produced();

        assertThat(written.after(MediaStage.BRAND).stages())
                .containsExactly(MediaStage.FOOTAGE, MediaStage.GENERATED, MediaStage.BRAND);
    }
}
