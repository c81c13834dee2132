package dev.bowerbird.director.inner.presence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PostureTest {
    @ParameterizedTest
    @CsvSource({
        "PT-1M, PRESENT",
        "PT9M59S, PRESENT",
        "PT10M, WARM",
        "PT3H59M, WARM",
        "PT4H, COOL",
        "PT47H, COOL",
        "PT48H, COLD"
    })
    void itCoolsWithTheOwnersSilence(Duration silence, Posture posture) {
        assertThat(Posture.at(Instant.EPOCH.plus(silence), Instant.EPOCH)).isEqualTo(posture);
    }

    @Test
    void anAbsenceIsToldByKindWithTheGravestFirst() {
        List<Happening> events = List.of(
                Happening.of("item.published", Importance.NOTABLE, "Mars is public."),
                Happening.of("confirmation.asked", Importance.URGENT, "Publish?"),
                Happening.of("item.published", Importance.NOTABLE, "Venus is public."),
                Happening.of("run.failed", Importance.URGENT, "The run failed."));

        assertThat(new Absence(events, 2, 1, 0).lines())
                .containsExactly(
                        "The run failed.",
                        "Mars is public. (and 1 more like it)",
                        "2 videos wait for your review.",
                        "1 action waits for your confirmation.");
        assertThat(new Absence(List.of(), 0, 0, 0).lines()).isEmpty();
    }
}
