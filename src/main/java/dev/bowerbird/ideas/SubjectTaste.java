package dev.bowerbird.ideas;

import dev.bowerbird.ideas.likeness.Likeness;
import dev.bowerbird.item.Angle;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Choice;
import dev.bowerbird.item.Decision;
import dev.bowerbird.providers.local.Meaning;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One Thompson draw of which subjects the owner likes: a Bayesian linear regression of their verdicts on the main axes
 * of the topics' meanings. How much subjects matter at all is drawn too, so an owner who does not care is left alone.
 */
final class SubjectTaste {
    static final int FEWEST_DECISIONS = 20;

    /** Older decisions are forgotten, which also bounds the work. */
    private static final int MOST_DECISIONS = 500;

    /** A few hundred verdicts can teach no more. */
    private static final int AXES = 24;

    /** How far a subject may typically move the chance of approval, if subjects matter. */
    private static final double[] SPREADS = {0.1, 0.2, 0.3};

    /** The prior odds that they do not. With even odds, the early draws cost an indifferent owner approvals. */
    private static final double DOUBT = 9;

    /** An owner who has approved everything so far is still not certain to. */
    private static final double LEAST_NOISE = 0.05;

    private static final double LEAST_FACTOR = 0.25;
    private static final double GREATEST_FACTOR = 2;

    private record Verdict(Meaning topic, Angle angle, double liking) {}

    /**
     * What the verdicts say of one axis. The axes are orthogonal, so each is a regression of its own.
     *
     * @param squares the sum of the topics' squared positions on it
     * @param products the sum of their positions times their surprises
     */
    private record Evidence(double squares, double products, double noise) {
        /** The log of how much likelier the verdicts are than if its weight were 0. */
        double support(double prior) {
            return (products * mean(prior) / noise - Math.log1p(prior * squares / noise)) / 2;
        }

        double mean(double prior) {
            return prior * products / (noise + prior * squares);
        }

        double draw(double prior, RandomGenerator random) {
            return mean(prior) + random.nextGaussian() * Math.sqrt(prior * noise / (noise + prior * squares));
        }
    }

    private final MainAxes axes;
    private final double[] weights;
    private final double usualLiking;

    private SubjectTaste(List<Verdict> verdicts, RandomGenerator random) {
        axes = new MainAxes(verdicts.stream().map(Verdict::topic).toList(), AXES, random);
        usualLiking = (1 + verdicts.stream().mapToDouble(Verdict::liking).sum()) / (2 + verdicts.size());
        List<Evidence> evidence = evidence(axes, surprises(verdicts));
        double variance = evidence.stream().mapToDouble(Evidence::squares).sum() / verdicts.size();
        double prior = drawPrior(evidence, Math.max(variance, 1e-6), random);
        weights =
                evidence.stream().mapToDouble(axis -> axis.draw(prior, random)).toArray();
    }

    /** Empty with too few decisions on topics whose meaning is known. Sky briefs have their own arm. Blocks. */
    static Optional<SubjectTaste> draw(List<Choice> choices, Likeness likeness, long seed) {
        List<Choice> decided = choices.stream()
                .filter(choice -> choice.category() != Category.SKY_BRIEF)
                .filter(choice -> !choice.verdicts().isEmpty())
                .sorted(Comparator.comparing(Choice::begun).reversed().thenComparing(Choice::topic))
                .limit(MOST_DECISIONS)
                .toList();
        if (decided.size() < FEWEST_DECISIONS) {
            return Optional.empty();
        }
        List<Verdict> verdicts = decided.stream()
                .flatMap(choice -> likeness.meaning(choice.topic()).stream()
                        .map(topic -> new Verdict(topic, choice.angle(), liking(choice))))
                .toList();
        return verdicts.size() < FEWEST_DECISIONS
                ? Optional.empty()
                : Optional.of(new SubjectTaste(verdicts, new SplittableRandom(seed)));
    }

    /** The drawn chance that the owner approves of the topic, over that for any topic. */
    double factor(Meaning topic) {
        double[] position = axes.positionOf(topic);
        double lead = IntStream.range(0, weights.length)
                .mapToDouble(axis -> weights[axis] * position[axis])
                .sum();
        return Math.clamp(1 + lead / usualLiking, LEAST_FACTOR, GREATEST_FACTOR);
    }

    private static double liking(Choice choice) {
        return choice.verdicts().stream()
                .mapToDouble(decision -> decision.kind() == Decision.Kind.APPROVE ? 1 : 0)
                .average()
                .orElseThrow();
    }

    /** What the angle does not explain, so that this does not count again what the Beta arms have learned. */
    private static double[] surprises(List<Verdict> verdicts) {
        Map<Angle, Double> usual = verdicts.stream()
                .collect(Collectors.groupingBy(Verdict::angle, Collectors.averagingDouble(Verdict::liking)));
        return verdicts.stream()
                .mapToDouble(verdict -> verdict.liking() - Objects.requireNonNull(usual.get(verdict.angle())))
                .toArray();
    }

    private static List<Evidence> evidence(MainAxes axes, double[] surprises) {
        double noise = Math.max(LEAST_NOISE, dot(surprises, surprises) / surprises.length);
        return IntStream.range(0, axes.count())
                .mapToObj(axes::positionsAlong)
                .map(positions -> new Evidence(dot(positions, positions), dot(positions, surprises), noise))
                .toList();
    }

    /** The variance of a weight, drawn by how well each spread accounts for the verdicts (the Gumbel-max trick). */
    private static double drawPrior(List<Evidence> evidence, double varianceOfTopics, RandomGenerator random) {
        double drawn = 0;
        double best = Math.log(DOUBT * SPREADS.length) - Math.log(random.nextExponential());
        for (double spread : SPREADS) {
            double prior = spread * spread / varianceOfTopics;
            double support =
                    evidence.stream().mapToDouble(axis -> axis.support(prior)).sum();
            double score = support - Math.log(random.nextExponential());
            if (score > best) {
                best = score;
                drawn = prior;
            }
        }
        return drawn;
    }

    private static double dot(double[] one, double[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(index -> one[index] * other[index])
                .sum();
    }
}
