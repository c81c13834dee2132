package dev.bowerbird.ideas;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Choice;
import dev.bowerbird.item.Decision;
import dev.bowerbird.item.Standing;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Simulated owners review a channel, once with the Beta arms alone and once with the taste for subjects besides. An
 * owner knows a topic by its document, never by its embedding. Novelty and the tiring of documents are left out.
 */
public final class TasteBench {
    public static final int EARLY = 30;
    public static final int LATE = 500;

    /** Over twice what is made, so that the liked half of the topics lasts. */
    public static final int FEWEST_TOPICS = 1100;

    /** The videos after a number of decisions, on which a policy is measured. */
    private static final int MEASURED = 20;

    private static final int A_DAY = 5;
    private static final List<Angle> ANGLES = List.of(Angle.QUICK_TAKE, Angle.DEEP_DIVE, Angle.ROUNDUP);

    // In log odds of approval.
    private static final double SUBJECT_EFFECT = 1.2;
    private static final double ANGLE_SPREAD = 0.7;
    private static final double STRENGTH_EFFECT = 4;

    private static final double WEAKEST = 0.4;
    private static final double STRONGEST = 0.8;

    /** Its subject is the document that it is from. */
    public record Topic(String text, String subject) {}

    @RegisterForReflection
    public enum Owner implements Labelled {
        /** Likes half of the subjects and dislikes the rest. */
        CHOOSY,
        /** The same, but chooses the subjects anew halfway. */
        FICKLE,
        /** Cares only for the angle and the signal's strength. */
        INDIFFERENT
    }

    /**
     * Mean chances of approval.
     *
     * @param error the standard error of the gain, over the paired worlds
     */
    @RegisterForReflection
    public record Row(Owner owner, int decisions, int worlds, double arms, double gain, double error) {
        /** A loss of under one approval in a hundred is none to an owner. */
        private static final double NEGLIGIBLE = 0.01;

        public boolean mustGain() {
            return decisions >= LATE && owner != Owner.INDIFFERENT;
        }

        /** By two standard errors. */
        public boolean met() {
            return gain - 2 * error > (mustGain() ? 0 : -NEGLIGIBLE);
        }
    }

    private record Offer(Topic topic, Angle angle, double strength, double luck) {}

    private record Scored(Offer offer, double score) {}

    private final List<Topic> topics;
    private final Likeness likeness;
    private final long seed;

    public TasteBench(List<Topic> topics, Likeness likeness, long seed) {
        this.topics = List.copyOf(topics);
        this.likeness = likeness;
        this.seed = seed;
    }

    public Row measure(Owner owner, int decisions, int worlds) {
        double[] arms = new double[worlds];
        double[] gains = new double[worlds];
        for (int index = 0; index < worlds; index++) {
            World world = new World(owner, decisions, Hashes.seed(seed, owner, decisions, index));
            arms[index] = world.approval(Likeness.OF_WORDS);
            gains[index] = world.approval(likeness) - arms[index];
        }
        double gain = Arrays.stream(gains).sum() / worlds;
        double squares =
                Arrays.stream(gains).map(each -> Math.pow(each - gain, 2)).sum();
        double error = Math.sqrt(squares / (worlds - 1) / worlds);
        return new Row(owner, decisions, worlds, Arrays.stream(arms).sum() / worlds, gain, error);
    }

    /** Both policies meet the same offers, the same owner and the same luck. */
    private final class World {
        private final Owner owner;
        private final int decisions;
        private final long seed;
        private final List<Offer> offers;
        private final double[] angleEffects;
        private final Set<String> likedAtFirst;
        private final Set<String> likedLater;

        World(Owner owner, int decisions, long seed) {
            RandomGenerator random = new SplittableRandom(seed);
            this.owner = owner;
            this.decisions = decisions;
            this.seed = seed;
            offers = topics.stream()
                    .map(topic -> new Offer(
                            topic,
                            ANGLES.get(random.nextInt(ANGLES.size())),
                            random.nextDouble(WEAKEST, STRONGEST),
                            random.nextDouble()))
                    .toList();
            angleEffects = ANGLES.stream()
                    .mapToDouble(_ -> ANGLE_SPREAD * random.nextGaussian())
                    .toArray();
            likedAtFirst = halfOfTheSubjects(random);
            likedLater = owner == Owner.FICKLE ? halfOfTheSubjects(random) : likedAtFirst;
        }

        double approval(Likeness known) {
            List<Offer> left = new ArrayList<>(offers);
            List<Choice> made = new ArrayList<>();
            double measured = 0;
            for (int day = 0; made.size() < decisions + MEASURED; day++) {
                Taste.Draws draws = new Taste(made, TrackRecord.NONE, known).draw(Hashes.seed(seed, day));
                for (Offer offer : best(left, draws)) {
                    double chance = chance(offer, made.size());
                    measured += made.size() >= decisions ? chance : 0;
                    made.add(decided(offer, day, offer.luck() < chance));
                    left.remove(offer);
                }
            }
            return measured / (made.size() - decisions);
        }

        private double chance(Offer offer, int decided) {
            Set<String> liked = decided < decisions / 2 ? likedAtFirst : likedLater;
            double subject = liked.contains(offer.topic().subject()) ? SUBJECT_EFFECT : -SUBJECT_EFFECT;
            double odds = (owner == Owner.INDIFFERENT ? 0 : subject)
                    + angleEffects[ANGLES.indexOf(offer.angle())]
                    + STRENGTH_EFFECT * (offer.strength() - (WEAKEST + STRONGEST) / 2);
            return 1 / (1 + Math.exp(-odds));
        }

        private Set<String> halfOfTheSubjects(RandomGenerator random) {
            List<String> subjects =
                    topics.stream().map(Topic::subject).distinct().collect(Collectors.toCollection(ArrayList::new));
            Collections.shuffle(subjects, random);
            return Set.copyOf(subjects.subList(0, subjects.size() / 2));
        }
    }

    private static List<Offer> best(List<Offer> offers, Taste.Draws draws) {
        List<Offer> ranked = bestFirst(offers, offer -> score(offer, draws, null));
        List<Offer> shortlist = Shortlist.of(ranked, offer -> offer.topic().text(), draws);
        return bestFirst(
                        shortlist,
                        offer -> score(offer, draws, draws.subject(offer.topic().text())))
                .subList(0, A_DAY);
    }

    private static List<Offer> bestFirst(List<Offer> offers, ToDoubleFunction<Offer> score) {
        return offers.stream()
                .map(offer -> new Scored(offer, score.applyAsDouble(offer)))
                .sorted(Comparator.comparingDouble(Scored::score).reversed())
                .map(Scored::offer)
                .toList();
    }

    private static double score(Offer offer, Taste.Draws draws, @Nullable Double subject) {
        double category = draws.of(Category.EXPLAINER, null);
        double angle = draws.of(Category.EXPLAINER, offer.angle());
        return new Standing(offer.strength(), null, 1, category, angle, null, subject).score();
    }

    private static Choice decided(Offer offer, int day, boolean approved) {
        Instant morning = Instant.EPOCH.plus(Duration.ofDays(day));
        Decision.Kind kind = approved ? Decision.Kind.APPROVE : Decision.Kind.REJECT;
        Decision decision = Decision.of(kind, "", Decision.OWNER, morning.plus(Duration.ofHours(1)), 1);
        return new Choice(
                "day-" + day, morning, offer.topic().text(), Category.EXPLAINER, offer.angle(), List.of(decision));
    }
}
