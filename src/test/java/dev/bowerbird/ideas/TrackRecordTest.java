package dev.bowerbird.ideas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bowerbird.core.Similarity;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.signals.Signal;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrackRecordTest {
    private static final List<PastVideo> ADOPTED = List.of(
            new PastVideo("Volcanoes of Iceland", 0.9, null),
            new PastVideo("The loudest volcano", 0.7, null),
            new PastVideo("Why the tide turns", 0.1, null),
            new PastVideo("Spring tides", 0.3, null),
            new PastVideo("How glaciers move", null, null));
    private static final TrackRecord PAST = new TrackRecord(ADOPTED, "en");

    private static Pitch passage(String topic) {
        return Pitch.of(new Signal.Uncovered(topic + ".md", new Prospect(topic, List.of(topic), 0.5)), "");
    }

    @Test
    void adoptedVideosTiltTheAgendaAndAreNotMadeAgain() {
        Taste taste = new Taste(List.of(), PAST);
        List<Pitch> pitches = List.of(
                passage("Measuring a tide from orbit"),
                passage("How glaciers move"),
                passage("Measuring a volcano from orbit"));

        List<Agenda.Ranked> ranked =
                new Agenda(pitches, new Novelty(List.of(), PAST), taste.draw(1), List.of(), List.of()).remaining();

        assertThat(ranked).extracting(Agenda.Ranked::pitch).containsExactly(pitches.get(2), pitches.get(0));
        assertThat(ranked.get(0).standing().affinity()).isBetween(1.05, 1.15);
        assertThat(ranked.get(1).standing().affinity()).isBetween(0.85, 0.95);
        assertThat(taste.draw(1).affinity("Glaciers")).isNull();
        assertThat(taste.arms()).isEmpty();
    }

    @Test
    void aFadingHitMayBeMadeAgain() {
        String topic = "Spring tides";
        Signal fading =
                new Signal.Lead(Signal.Lead.Kind.ENGAGEMENT_DECAY, "chart", "key", topic, topic, "", 0.5, null, null);

        assertThat(new Novelty(List.of(), PAST).of(Pitch.of(fading, ""))).isEqualTo(1);
        assertThat(new Novelty(List.of(topic), PAST).of(Pitch.of(fading, ""))).isZero();
    }

    @Test
    void theIndexAgreesWithComparingEachTitle() {
        for (String topic : List.of("Iceland's tides", "volcanic", "move", "", "月")) {
            double greatest = PAST.adoptedTopics().stream()
                    .mapToDouble(title -> Similarity.of(title).to(Similarity.of(topic)))
                    .max()
                    .orElseThrow();

            assertThat(new Novelty(List.of(), PAST).of(topic)).isEqualTo(1 - greatest);
        }
    }

    @Test
    void aResultWeighsHalfADecisionAndAllTogetherNoMoreThanFive() {
        PastVideo hit = new PastVideo("Tides", 1.0, new PastVideo.Made(Category.EXPLAINER, Angle.DEEP_DIVE));

        assertThat(new Taste(List.of(), new TrackRecord(List.of(hit), "en")).arms())
                .containsExactly(
                        new Arm(Category.EXPLAINER, null, 2.5, 2),
                        new Arm(Category.EXPLAINER, Angle.DEEP_DIVE, 2.5, 2));
        assertThat(new Taste(List.of(), new TrackRecord(Collections.nCopies(500, hit), "en")).arms())
                .extracting(Arm::alpha)
                .containsExactly(7.0, 7.0);
    }
}
