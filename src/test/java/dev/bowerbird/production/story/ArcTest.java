package dev.bowerbird.production.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ArcTest {
    @Test
    void everyVolumeRisesToOneLateClimax() {
        for (int episodes = 3; episodes <= 12; episodes++) {
            for (long seed = 0; seed < 20; seed++) {
                List<Arc.Step> steps = Arc.of(seed, 1, episodes).steps();
                Arc.Step peak = Collections.max(steps, Comparator.comparingDouble(Arc.Step::tension));

                assertThat(steps).hasSize(episodes).allMatch(step -> step.tension() > 0 && step.tension() <= 1);
                assertThat(steps.getFirst().tension()).isLessThan(0.25);
                assertThat(peak.stage()).isEqualTo(Arc.Stage.CLIMAX);
                assertThat(steps.indexOf(peak)).isGreaterThanOrEqualTo(episodes - 2);
                assertThat(peak.motifTurn()).isEqualTo(steps.getFirst().motifTurn());
            }
        }
    }

    @Test
    void aLongVolumeHasARespiteInWhichTheTensionFalls() {
        List<Arc.Step> steps = Arc.of(5, 1, 8).steps();
        int respite = steps.stream().map(Arc.Step::stage).toList().indexOf(Arc.Stage.RESPITE);

        assertThat(steps.get(respite).tension())
                .isLessThan(steps.get(respite - 1).tension());
    }

    @Test
    void theSeedDecidesAndNoPlotComesBackEarly() {
        assertThat(Arc.of(1, 2, 6)).isEqualTo(Arc.of(1, 2, 6)).isNotEqualTo(Arc.of(2, 2, 6));
        assertThat(IntStream.rangeClosed(1, Arc.Plot.values().length)
                        .mapToObj(volume -> Arc.of(1, volume, 6).plot()))
                .doesNotHaveDuplicates();
    }
}
