package dev.bowerbird.production.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class QualityTest {
    private static final Quality GOOD = new Quality(List.of(0.80, 0.82, 0.78), 3, 3);

    @Test
    void aClearFallInEitherMeasureIsNamed() {
        assertThat(new Quality(List.of(0.70, 0.72, 0.68), 3, 3).fallsFrom(GOOD))
                .containsExactly("the judges' mean score went from 0.80 to 0.70");
        assertThat(new Quality(GOOD.scores(), 5, 3).fallsFrom(GOOD))
                .containsExactly("you approved 3 of 5 takes unchanged, against 3 of 3 before");
    }

    @Test
    void noiseARiseAndTooFewFiguresStopNothing() {
        assertThat(new Quality(List.of(0.95, 0.55, 0.70), 4, 3).fallsFrom(GOOD)).isEmpty();
        assertThat(GOOD.fallsFrom(new Quality(List.of(0.6, 0.6, 0.6), 6, 3))).isEmpty();
        assertThat(new Quality(List.of(0.1, 0.1), 2, 0).fallsFrom(GOOD)).isEmpty();
    }
}
