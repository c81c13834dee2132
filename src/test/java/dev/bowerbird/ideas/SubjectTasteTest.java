package dev.bowerbird.ideas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bowerbird.Fixtures;
import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Choice;
import dev.bowerbird.item.Decision;
import dev.bowerbird.library.Prospect;
import dev.bowerbird.providers.local.Meaning;
import dev.bowerbird.signals.Signal;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On made-up meanings, a cloud for each subject. {@code bench taste} uses the real model. */
class SubjectTasteTest {
    private static final int SUBJECTS = 8;
    private static final int DIMENSIONS = 16;

    private final Set<String> read = new HashSet<>();
    private final Likeness likeness = new Likeness(() -> Optional.of(this::meaning));

    /** The first letter is the subject. */
    private Meaning meaning(String topic) {
        read.add(topic);
        RandomGenerator random = new SplittableRandom(topic.hashCode());
        double[] place = DoubleStream.generate(() -> 0.15 * random.nextGaussian())
                .limit(DIMENSIONS)
                .toArray();
        place[topic.charAt(0) % DIMENSIONS]++;
        double length = Math.sqrt(Arrays.stream(place).map(each -> each * each).sum());
        float[] direction = new float[DIMENSIONS];
        IntStream.range(0, DIMENSIONS).forEach(index -> direction[index] = (float) (place[index] / length));
        return new Meaning(direction);
    }

    private static String subject(int index) {
        return Character.toString('A' + index % SUBJECTS);
    }

    /** The owner approves of A and rejects B. */
    private static List<Choice> decisions(int count, Category category) {
        return IntStream.range(0, count)
                .mapToObj(index -> {
                    Decision.Kind kind = index % 2 == 0 ? Decision.Kind.APPROVE : Decision.Kind.REJECT;
                    List<Decision> decisions = List.of(Decision.of(kind, "", Decision.OWNER, Fixtures.NOW, 1));
                    String topic = subject(index % 2) + " " + index;
                    return new Choice("cycle", Fixtures.NOW, topic, category, Angle.QUICK_TAKE, decisions);
                })
                .toList();
    }

    private Taste.Draws draws(List<Choice> choices) {
        return new Taste(choices, TrackRecord.NONE, likeness).draw(1);
    }

    private static Pitch pitch(String topic, double strength) {
        return Pitch.of(new Signal.Uncovered(topic + ".md", new Prospect(topic, List.of(topic), strength)), "");
    }

    @Test
    void itWaitsForEnoughDecisionsOnMoreThanTheSky() {
        assertThat(draws(decisions(19, Category.EXPLAINER)).subject("A new")).isNull();
        assertThat(draws(decisions(50, Category.SKY_BRIEF)).subject("A new")).isNull();
        assertThat(new Taste(decisions(50, Category.EXPLAINER)).draw(1).subject("A new"))
                .isNull();
        assertThat(read).isEmpty();
        assertThat(draws(decisions(20, Category.EXPLAINER)).subject("A new")).isNotNull();
    }

    @Test
    void aLikedSubjectOvertakesAStrongerSignalThatIsFarAhead() {
        List<Pitch> pitches = Stream.concat(
                        IntStream.range(0, 80).mapToObj(index -> pitch("B pitch " + index, 0.7)),
                        Stream.of(pitch("A pitch", 0.5)))
                .toList();
        Agenda agenda = new Agenda(
                pitches, new Novelty(List.of()), draws(decisions(100, Category.EXPLAINER)), List.of(), List.of());

        assertThat(agenda.next().orElseThrow().pitch().topic()).isEqualTo("A pitch");
    }

    @Test
    void oneTopicDecidedOverAndOverTeachesNothing() {
        Choice only = decisions(1, Category.EXPLAINER).getFirst();

        assertThat(draws(Collections.nCopies(30, only)).subject(only.topic())).isCloseTo(1, within(1e-3));
    }

    @Test
    void aLargeChannelHasFewOfItsTopicsRead() {
        List<Pitch> pitches = IntStream.range(0, 2000)
                .mapToObj(index -> pitch("C pitch " + index, 0.5))
                .toList();
        List<PastVideo> adopted = IntStream.range(0, 2000)
                .mapToObj(index -> new PastVideo("D title " + index, null, null))
                .toList();
        Novelty novelty = new Novelty(List.of(), new TrackRecord(adopted, "en"), likeness);

        new Agenda(pitches, novelty, draws(decisions(2000, Category.EXPLAINER)), List.of(), List.of()).next();

        assertThat(read).hasSizeBetween(800, 1000);
    }

    @ParameterizedTest
    @CsvSource({"CHOOSY, 30, 40", "CHOOSY, 500, 3", "INDIFFERENT, 30, 60"})
    void itIsNoWorseEarlyAndBetterLate(TasteBench.Owner owner, int decisions, int worlds) {
        List<TasteBench.Topic> topics = IntStream.range(0, 200 + 2 * decisions)
                .mapToObj(index -> new TasteBench.Topic(subject(index) + " " + index, subject(index)))
                .toList();

        assertThat(new TasteBench(topics, likeness, 0).measure(owner, decisions, worlds))
                .matches(TasteBench.Row::met);
    }
}
