package dev.bowerbird.ideas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.Fixtures;
import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Commission;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Idea;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.Standing;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.signals.Signal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;

class SuppressionTest {
    private static final LocalDate DAY = LocalDate.of(2027, 3, 1);
    private static final String TOPIC = "Why is glacier ice blue?";

    private static Pitch pitch(String topic, String passage) {
        return Pitch.of(new Signal.Uncovered("ice.md", new Prospect(topic, List.of(passage), 0.5)), "");
    }

    private static Item item() {
        Pitch pitch = pitch(TOPIC, "blue");
        Idea idea =
                Ideas.ofPassages(pitch, (Signal.Uncovered) pitch.signal(), new Standing(1, null, 1, 1, 1), false, null);
        return Item.begin(new Slot("main", DAY, 1), new Commission("cycle", "variant_1", 0), idea, Fixtures.NOW);
    }

    private static Suppression on(int daysLater, Item item) {
        return new Suppression(List.of(item), DAY.plusDays(daysLater), ZoneOffset.UTC, Likeness.OF_WORDS);
    }

    @Test
    void aParkedTopicRestsForSevenDaysHoweverItIsWorded() {
        Item parked = item().moved(Disposition.PARKED, List.of(), Fixtures.NOW);

        assertThat(on(7, parked).of(pitch("Why glacier ice is blue", "other"))).isPresent();
        assertThat(on(7, parked).of(pitch("Colour under pressure", "blue"))).isPresent();
        assertThat(on(7, parked).of(pitch("How fast does glacier ice flow?", "flow")))
                .isEmpty();
        assertThat(on(8, parked).of(pitch(TOPIC, "blue"))).isEmpty();
        assertThat(on(8, parked).listed()).isEmpty();
    }

    @Test
    void aLateRejectionCountsFromItsOwnDay() {
        Item rejected = item().decided(
                        Decision.of(Decision.Kind.REJECT, "", "owner", Fixtures.NOW.plus(Duration.ofDays(10)), 1));

        assertThat(on(17, rejected).listed())
                .containsExactly(
                        new Suppression.Suppressed(TOPIC, rejected.id(), Disposition.REJECTED, DAY.plusDays(18)));
        assertThat(on(18, rejected).listed()).isEmpty();
    }
}
