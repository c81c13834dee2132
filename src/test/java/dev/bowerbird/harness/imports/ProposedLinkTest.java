package dev.bowerbird.harness.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bowerbird.harness.Observation;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ProposedLinkTest {
    private static Observation video(String id, String title, @Nullable Double seconds) {
        return Observation.blank("main", id).described(title, null, seconds);
    }

    @Test
    void titleAndLengthMustBothAgreeAndEachIsInOnePairAtMost() {
        List<ProposedLink> links = ProposedLink.among(
                List.of(
                        new ProposedLink.Unlinked("monday", "The Moon is full on Monday", 31.4),
                        new ProposedLink.Unlinked("friday", "The Moon is full on Friday", 31.2),
                        new ProposedLink.Unlinked("tides", "Why there are two tides a day", 40),
                        new ProposedLink.Unlinked("ice", "How glaciers move", 25)),
                List.of(
                        video("retitled", "the moon is FULL on Friday! 🌕 #shorts #space", 32.0),
                        video("longer", "Why there are two tides a day", 55.0),
                        video("unrelated", "An octopus has three hearts", 40.0),
                        video("vague", "How glaciers melt", null),
                        video("untimed", "How glaciers move", null)));

        assertThat(links)
                .extracting(ProposedLink::item, ProposedLink::videoId)
                .containsExactlyInAnyOrder(tuple("friday", "retitled"), tuple("ice", "untimed"));
    }
}
