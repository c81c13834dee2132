package dev.bowerbird.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.Fixtures;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.Storyboard;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class DubRecallTest {

    @Test
    void aDubDoesNotKeepAPictureThatItsOriginalHasLost() {
        Item dub = showing(1001, "unfit.jpg");

        assertThat(DubRecall.flagged(dub, showing(1, "unfit.jpg"), Fixtures.NOW))
                .isEqualTo(dub);
        assertThat(DubRecall.flagged(dub, showing(1, "better.jpg"), Fixtures.NOW)
                        .disposition())
                .isEqualTo(Disposition.BLOCKED);
    }

    private static Item showing(int index, String picture) {
        Item item = Fixtures.item(new Slot("main", LocalDate.parse("2027-03-01"), index));
        Storyboard storyboard = item.storyboard()
                .withScenes(List.of(item.storyboard().scenes().getFirst().withPicture(picture)));
        return Fixtures.inReview(item.with(item.produced().with(storyboard), List.of()));
    }
}
