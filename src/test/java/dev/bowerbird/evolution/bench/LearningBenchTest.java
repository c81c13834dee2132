package dev.bowerbird.evolution.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.LongForm;
import org.junit.jupiter.api.Test;

/** The benchmark's own checks, on fewer worlds and another seed. */
class LearningBenchTest {
    private final LearningBench bench = new LearningBench(60, 77);

    @Test
    void theStudioCapturesTheRequiredShareOfTheHeadroom() {
        assertThat(bench.targets())
                .hasSize(3)
                .allSatisfy(row -> assertThat(row.met()).as(row.toString()).isTrue());
    }

    @Test
    @LongForm
    void itBeatsPlainAveragesInEveryKindOfWorld() {
        assertThat(bench.otherWorlds())
                .isNotEmpty()
                .allSatisfy(row -> assertThat(row.model().share())
                        .as(row.toString())
                        .isGreaterThan(row.means().share() + 0.05));
    }

    @Test
    @LongForm
    void findingsAreRarelyFalseAndARealEffectIsFound() {
        LearningBench.Findings findings = bench.findings();

        assertThat(findings.mistaken()).isLessThanOrEqualTo(0.05);
        assertThat(findings.mistakenWithATrend()).isLessThanOrEqualTo(0.05);
        assertThat(findings.mistakenWhenWandering()).isLessThanOrEqualTo(0.05);
        assertThat(findings.found()).isGreaterThanOrEqualTo(0.7);
    }
}
