package dev.bowerbird.ideas;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Choice;
import dev.bowerbird.item.Decision;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.apache.commons.rng.sampling.distribution.ChengBetaSampler;
import org.jspecify.annotations.Nullable;

/**
 * What the owner likes, as discounted Thompson sampling. The arms are worked out from the stored decisions each time, so
 * no decision can be lost or counted twice. The audience's results have a smaller say, and are worked out afresh too.
 */
public final class Taste {
    static final double DISCOUNT = 0.98;

    /** Beta(2, 2) is as undecided as Beta(1, 1), but its draws drown a signal's strength less. */
    static final double PRIOR = 2;

    /** A result weighs this much of a decision. */
    private static final double RESULT_WEIGHT = 0.5;

    /** Only an arm's latest results count, so together they never weigh more than five decisions. */
    private static final int RESULTS_OF_AN_ARM = 10;

    /** One draw from each arm, which holds for a whole cycle. */
    public final class Draws {
        private final long seed;
        private final Map<Key, Double> drawn = new HashMap<>();

        private final Optional<SubjectTaste> subjects;

        private Draws(long seed) {
            this.seed = seed;
            this.subjects = SubjectTaste.draw(choices, likeness, Hashes.seed(seed, "subjects"));
        }

        public double of(Category category, @Nullable Angle angle) {
            return drawn.computeIfAbsent(new Key(category, angle), _ -> sample(arm(category, angle)));
        }

        /** A factor between 0.5 and 1.5, from how videos on like subjects did. Null when there were none. */
        public @Nullable Double affinity(String topic) {
            return affinity.of(topic);
        }

        /** A factor around 1. Null before the channel has enough decisions, or where meaning is not known. Blocks. */
        @Nullable
        Double subject(String topic) {
            return subjects.flatMap(taste -> likeness.meaning(topic).map(taste::factor))
                    .orElse(null);
        }

        boolean knowsSubjects() {
            return subjects.isPresent();
        }

        /** The topic's number in the day's lottery. */
        long lot(String topic) {
            return new SplittableRandom(seed + topic.hashCode()).nextLong();
        }

        private double sample(Arm arm) {
            SplittableRandom random =
                    new SplittableRandom(Hashes.seed(seed, arm.category(), String.valueOf(arm.angle())));
            return ChengBetaSampler.of(random::nextLong, arm.alpha(), arm.beta())
                    .sample();
        }
    }

    private record Key(Category category, @Nullable Angle angle) {}

    private final Map<Key, Arm> arms = new HashMap<>();
    private final Affinity affinity;
    private final List<Choice> choices;
    private final Likeness likeness;

    public Taste(List<Choice> choices) {
        this(choices, TrackRecord.NONE);
    }

    public Taste(List<Choice> choices, TrackRecord past) {
        this(choices, past, Likeness.OF_WORDS);
    }

    public Taste(List<Choice> choices, TrackRecord past, Likeness likeness) {
        this.choices = List.copyOf(choices);
        this.likeness = likeness;
        affinity = past.affinity();
        List<Instant> cycles =
                choices.stream()
                        .collect(Collectors.toMap(Choice::cycle, Choice::begun, (first, _) -> first))
                        .values()
                        .stream()
                        .sorted()
                        .toList();
        for (Choice choice : choices) {
            for (Decision decision : choice.verdicts()) {
                double weight = Math.pow(DISCOUNT, countAfter(cycles, decision.at()));
                double liking = decision.kind() == Decision.Kind.APPROVE ? 1 : 0;
                learn(new Key(choice.category(), null), liking, weight);
                learn(new Key(choice.category(), choice.angle()), liking, weight);
            }
        }
        learnFromResults(past.videos());
    }

    /** Those that have learned anything. */
    public List<Arm> arms() {
        return arms.values().stream()
                .sorted(Comparator.comparing(Arm::category)
                        .thenComparingInt(arm -> arm.angle() == null
                                ? -1
                                : List.of(Angle.values()).indexOf(arm.angle())))
                .toList();
    }

    /** Blocks, unless texts are compared by words alone. */
    public Draws draw(long seed) {
        return new Draws(seed);
    }

    Arm arm(Category category, @Nullable Angle angle) {
        return arms.getOrDefault(new Key(category, angle), new Arm(category, angle, PRIOR, PRIOR));
    }

    private void learnFromResults(List<PastVideo> videos) {
        Map<Key, Integer> counted = new HashMap<>();
        for (PastVideo video : videos.reversed()) {
            PastVideo.Made made = video.made();
            Double rank = video.rank();
            if (made == null || rank == null) {
                continue;
            }
            for (Key key : List.of(new Key(made.category(), null), new Key(made.category(), made.angle()))) {
                if (counted.merge(key, 1, Integer::sum) <= RESULTS_OF_AN_ARM) {
                    learn(key, rank, RESULT_WEIGHT);
                }
            }
        }
    }

    private void learn(Key key, double liking, double weight) {
        Arm arm = arm(key.category(), key.angle());
        arms.put(
                key,
                new Arm(
                        key.category(),
                        key.angle(),
                        arm.alpha() + weight * liking,
                        arm.beta() + weight * (1 - liking)));
    }

    private static int countAfter(List<Instant> sorted, Instant moment) {
        int found = Collections.binarySearch(sorted, moment);
        return sorted.size() - (found >= 0 ? found + 1 : -found - 1);
    }
}
