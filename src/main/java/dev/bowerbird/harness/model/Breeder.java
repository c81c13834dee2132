package dev.bowerbird.harness.model;

import dev.bowerbird.harness.Fitness;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/**
 * Suggests children. Each draw from the posterior is one guess at the truth, and gives the child that would be best if
 * it held. The children are then ranked by how good they could plausibly be, so that an untried value has its chance.
 */
public final class Breeder {
    private static final int DRAWS = 48;

    /** Draws of full width spend too much air time on long shots. */
    private static final double WIDTH = 0.5;

    /** For when all the likely children have been tried. */
    private static final double WIDTH_WHEN_STUCK = 3;

    /** How many standard deviations above its estimate a child is ranked. With less, a winner is never tested again. */
    private static final double OPTIMISM = 2.7;

    /** Each living variant has about this many videos out whose results are still to come. */
    private static final int AWAITED_RESULTS = Fitness.LEASH_DAYS;

    /** A living variant. At most {@code boldness} of its genes change. */
    public record Parent(String id, Map<String, String> genes, int boldness) {}

    /** With the gain over its parent that the model expects, which for a bet on an untried value can be below zero. */
    public record Child(String parent, Map<String, String> changes, Map<String, String> genes, double gain) {}

    private record Option(String value, Row row) {}

    private record Change(String gene, String value, double gain) {}

    private record Ranked(Child child, double promise) {}

    private final Posterior posterior;
    private final Layout layout;
    private final List<List<Option>> options = new ArrayList<>();

    /** The choices are, for each gene that may change, the values to try. */
    public Breeder(Posterior posterior, Map<String, List<String>> choices) {
        this.posterior = posterior;
        this.layout = posterior.layout();
        for (int index = 0; index < layout.traits().size(); index++) {
            int trait = index;
            options.add(choices.getOrDefault(layout.traits().get(trait).name(), List.of()).stream()
                    .map(value -> new Option(value, layout.value(trait, value)))
                    .toList());
        }
    }

    /** The most promising first. None has the genes of a living variant or of one that was tried, so there may be none. */
    public List<Child> suggest(List<Parent> living, Set<Map<String, String>> tried, RandomGenerator random) {
        List<Child> near = suggest(living, tried, WIDTH, random);
        return near.isEmpty() ? suggest(living, tried, WIDTH_WHEN_STUCK, random) : near;
    }

    private List<Child> suggest(
            List<Parent> living, Set<Map<String, String>> tried, double width, RandomGenerator random) {
        Posterior soon = posterior.awaiting(living.stream().map(Parent::genes).toList(), AWAITED_RESULTS);
        Set<Map<String, String>> taken =
                living.stream().map(Parent::genes).collect(Collectors.toCollection(HashSet::new));
        List<double[]> draws = posterior.draws(DRAWS, width, random);
        List<Ranked> children = new ArrayList<>();
        for (int turn = 0; turn < draws.size(); turn++) {
            Parent parent = living.get(turn % living.size());
            Map<String, String> changes = changes(parent, draws.get(turn));
            Map<String, String> genes = new LinkedHashMap<>(parent.genes());
            genes.putAll(changes);
            if (!tried.contains(genes) && taken.add(genes)) {
                Posterior.Estimate fitness = soon.fitness(genes);
                double gain = posterior.merit(genes) - posterior.merit(parent.genes());
                children.add(new Ranked(
                        new Child(parent.id(), changes, genes, gain), fitness.mean() + OPTIMISM * fitness.spread()));
            }
        }
        return children.stream()
                .sorted(Comparator.comparingDouble(Ranked::promise).reversed())
                .map(Ranked::child)
                .toList();
    }

    /** The changes that gain most under this draw or, if none gains, the one that loses least. */
    private Map<String, String> changes(Parent parent, double[] draw) {
        List<Change> possible = new ArrayList<>();
        for (int trait = 0; trait < options.size(); trait++) {
            bestChange(trait, parent, draw).ifPresent(possible::add);
        }
        possible.sort(Comparator.comparingDouble(Change::gain).reversed());
        Map<String, String> changes = new LinkedHashMap<>();
        for (Change change : possible) {
            if (changes.size() < parent.boldness() && (changes.isEmpty() || change.gain() > 0)) {
                changes.put(change.gene(), change.value());
            }
        }
        return changes;
    }

    private Optional<Change> bestChange(int trait, Parent parent, double[] draw) {
        String gene = layout.traits().get(trait).name();
        String own = parent.genes().get(gene);
        double now = layout.value(trait, own).dot(draw);
        Change best = null;
        for (Option option : options.get(trait)) {
            double gain = option.row().dot(draw) - now;
            if (!option.value().equals(own) && (best == null || gain > best.gain())) {
                best = new Change(gene, option.value(), gain);
            }
        }
        return Optional.ofNullable(best);
    }
}
