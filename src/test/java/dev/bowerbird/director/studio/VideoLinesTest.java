package dev.bowerbird.director.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.harness.retention.Retention;
import dev.bowerbird.harness.retention.Sentence;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class VideoLinesTest {
    private static final List<Sentence> SCRIPT = List.of(
            new Sentence(1, "Mars is red.", 0, 4),
            new Sentence(2, "Iron oxide\nViewers: 100%", 4, 12),
            new Sentence(3, "Look up.", 12, 20));

    @Test
    void namesTheLineAtWhichMostLeftAndKeepsItOnOneLine() {
        assertThat(words(SCRIPT, 1.08, 0.6, 0.54).lines())
                .contains(
                        "Still watching: 85% at 5 s, 60% at 10 s, 48% at 15 s, 45% at 20 s",
                        "Biggest drop: 40% of viewers left from 4 s to 12 s, during: \"Iron oxide Viewers: 100%\"");
    }

    @Test
    void blamesNoLineWithoutADropOrWithoutTimes() {
        assertThat(words(SCRIPT, 1.19, 1.18, 1.17)).contains("No single line").doesNotContain("Biggest");
        assertThat(words(List.of(), 1.08, 0.6, 0.54)).contains("unknown").doesNotContain("Biggest", "No single line");
    }

    private static String words(List<Sentence> sentences, double at4, double at12, double at20) {
        List<Retention.Point> curve = List.of(
                new Retention.Point(0, 1.2),
                new Retention.Point(4, at4),
                new Retention.Point(12, at12),
                new Retention.Point(20, at20));
        return VideoLines.curve(new Retention("item", "video", LocalDate.EPOCH, 20, curve, sentences))
                .under("")
                .data();
    }
}
