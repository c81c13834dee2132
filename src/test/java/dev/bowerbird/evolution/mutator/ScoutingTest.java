package dev.bowerbird.evolution.mutator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Json;
import dev.bowerbird.genome.Genome;
import dev.bowerbird.genome.Variant;
import dev.bowerbird.studio.Tryouts.Place;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScoutingTest {
    private static final Variant EMBER = variant("palette", "ember");
    private static final Variant LOOP = variant("ending", "loop");
    private static final Variant PAN = variant("motion", "pan");
    private static final List<Variant> ALL = List.of(EMBER, LOOP, PAN);

    private static Variant variant(String gene, String value) {
        return new Variant(
                value,
                null,
                Fixtures.NOW,
                new Genome(Json.mapper().createObjectNode().put(gene, value)),
                List.of());
    }

    private static List<Variant> order(Place... places) {
        return Scouting.order(ALL, List.of(places)).stream().map(Place::variant).toList();
    }

    @Test
    void thoseThatDifferOnlyInLookOrSoundShareOneTryout() {
        assertThat(Scouting.entrants(ALL)).containsExactly(EMBER, LOOP);
    }

    @Test
    void aSmallLeadOrAMissingScoreChangesNothing() {
        assertThat(order(new Place(LOOP, 0.78, List.of()), new Place(EMBER, 0.70, List.of())))
                .isEqualTo(ALL);
        assertThat(order(new Place(LOOP, 0.78, List.of()), new Place(EMBER, null, List.of())))
                .isEqualTo(ALL);
    }

    @Test
    void aClearLeadOrAFailedScriptDecides() {
        assertThat(order(new Place(LOOP, 0.85, List.of()), new Place(EMBER, 0.70, List.of())))
                .containsExactly(LOOP, EMBER, PAN);
        assertThat(order(new Place(LOOP, 0.60, List.of()), new Place(EMBER, 0.90, List.of("Uncited."))))
                .containsExactly(LOOP, EMBER, PAN);
    }
}
