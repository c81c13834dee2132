package dev.bowerbird.harness.imports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.Fixtures;
import dev.bowerbird.harness.Measure;
import dev.bowerbird.harness.Observation;
import dev.bowerbird.ideas.PastVideo;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RanksTest {
    private static Stream<Observation> videos(double seconds, long views, double... figures) {
        return DoubleStream.of(figures)
                .mapToObj(figure -> Observation.blank("main", seconds + "/" + views + "/" + figure)
                        .described("Tides #shorts", null, seconds)
                        .with(new Measure(Measure.Kind.APV, Measure.Source.EXPORT, figure, views, 9, Fixtures.NOW))
                        .with(new Measure(Measure.Kind.VSA, Measure.Source.EXPORT, 0.5, views, 9, Fixtures.NOW)));
    }

    @Test
    void aVideoIsRankedOnlyAmongEnoughOthersOfItsLength() {
        List<Observation> channel = Stream.of(
                        videos(20, 100, 0.9, 1.0, 1.1, 1.2, 9.0),
                        videos(150, 100, 0.1, 0.2, 0.3, 0.4, 0.5),
                        videos(45, 100, 0.7),
                        videos(20, 3, 5.0))
                .flatMap(some -> some)
                .toList();

        assertThat(Ranks.of(channel, "en").videos())
                .extracting(PastVideo::rank)
                .containsExactly(0.1, 0.3, 0.5, 0.7, 0.9, 0.1, 0.3, 0.5, 0.7, 0.9, null, null);
        assertThat(Ranks.of(channel, "en").adoptedTopics()).containsOnly("Tides");
    }
}
