package dev.bowerbird.evolution.bench;

import dev.bowerbird.evolution.simulator.World;
import dev.bowerbird.genome.Gene;
import dev.bowerbird.harness.lab.GeneSpace;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.random.RandomGenerator;

/** Draws the benchmark's worlds. The first value of each gene is the starting one. */
final class Worlds {
    static final double NOISE = 0.1;
    static final int SHIFT_DAY = 180;
    static final String LONE_GENE = "gene_3";
    static final String LONE_VALUE = "c";

    private static final double BASE = 0.65;
    private static final double SPREAD = 0.02;
    private static final double LONE_EFFECT = 0.1;
    private static final int GENES = 10;
    private static final List<String> VALUES = List.of("a", "b", "c", "d");
    private static final String CHANNEL = "channel";
    private static final double WEEKLY_STEP = 0.015;
    private static final int PAIRS = 20;
    private static final double PAIR_SPREAD = 0.03;

    private Worlds() {}

    static World plain(RandomGenerator random) {
        return noisy(NOISE, random);
    }

    static World noisy(double noise, RandomGenerator random) {
        return world(noise, 0, Map.of(), tables(GENES, SPREAD, random), List.of(), List.of());
    }

    /** Half the genes are drawn again. */
    static World shifting(RandomGenerator random) {
        return world(
                NOISE,
                0,
                Map.of(),
                tables(GENES, SPREAD, random),
                List.of(),
                List.of(new World.Shift(SHIFT_DAY, tables(GENES / 2, SPREAD, random))));
    }

    static World trending(double trend, RandomGenerator random) {
        return world(NOISE, trend, Map.of(), tables(GENES, SPREAD, random), List.of(), List.of());
    }

    static World withCategories(RandomGenerator random) {
        Map<String, Double> categories = new TreeMap<>(Map.of("explainer", -0.08, "quiz", 0.0, "sky-brief", 0.08));
        return world(NOISE, 0, categories, tables(GENES, SPREAD, random), List.of(), List.of());
    }

    static World withPairs(RandomGenerator random) {
        List<World.Pair> pairs = new ArrayList<>();
        while (pairs.size() < PAIRS) {
            int one = random.nextInt(GENES);
            int other = (one + random.nextInt(1, GENES)) % GENES;
            pairs.add(new World.Pair(
                    Map.of(name(one), anyValue(random), name(other), anyValue(random)),
                    PAIR_SPREAD * random.nextGaussian()));
        }
        return world(NOISE, 0, Map.of(), tables(GENES, SPREAD, random), pairs, List.of());
    }

    /** The studio's own genes from their defaults. A number's effect falls away on both sides of a best value. */
    static World shipped(RandomGenerator random) {
        Map<String, Map<String, Double>> genes = new LinkedHashMap<>();
        Map<String, String> start = new LinkedHashMap<>();
        for (Gene<?> gene : GeneSpace.genes()) {
            genes.put(
                    gene.name(),
                    gene instanceof Gene.Amount ? hill(gene.labels(), random) : table(gene.labels(), SPREAD, random));
            start.put(gene.name(), usual(gene));
        }
        return new World(BASE, NOISE, 0, Map.of(), start, genes, List.of(), List.of());
    }

    static World flat(double trend, RandomGenerator random) {
        return world(NOISE, trend, Map.of(), tables(GENES, 0, random), List.of(), List.of());
    }

    /** No gene matters, and the whole channel takes a random step each week, through a gene that has one value. */
    static World wandering(RandomGenerator random) {
        Map<String, Map<String, Double>> genes = tables(GENES, 0, random);
        genes.put(CHANNEL, Map.of(VALUES.getFirst(), 0.0));
        List<World.Shift> steps = new ArrayList<>();
        double level = 0;
        for (int day = 7; day < SHIFT_DAY; day += 7) {
            level += WEEKLY_STEP * random.nextGaussian();
            steps.add(new World.Shift(day, Map.of(CHANNEL, Map.of(VALUES.getFirst(), level))));
        }
        return world(NOISE, 0, Map.of(), genes, List.of(), steps);
    }

    static World withALoneEffect(RandomGenerator random) {
        Map<String, Map<String, Double>> genes = tables(GENES, 0, random);
        Objects.requireNonNull(genes.get(LONE_GENE)).put(LONE_VALUE, LONE_EFFECT);
        return world(NOISE, 0, Map.of(), genes, List.of(), List.of());
    }

    private static World world(
            double noise,
            double trend,
            Map<String, Double> categories,
            Map<String, Map<String, Double>> genes,
            List<World.Pair> pairs,
            List<World.Shift> shifts) {
        Map<String, String> start = new LinkedHashMap<>();
        genes.keySet().forEach(gene -> start.put(gene, VALUES.getFirst()));
        return new World(BASE, noise, trend, categories, start, genes, pairs, shifts);
    }

    private static Map<String, Map<String, Double>> tables(int genes, double spread, RandomGenerator random) {
        Map<String, Map<String, Double>> tables = new LinkedHashMap<>();
        for (int gene = 0; gene < genes; gene++) {
            tables.put(name(gene), table(VALUES, spread, random));
        }
        return tables;
    }

    private static Map<String, Double> table(List<String> values, double spread, RandomGenerator random) {
        Map<String, Double> table = new LinkedHashMap<>();
        values.forEach(value -> table.put(value, spread * random.nextGaussian()));
        return table;
    }

    private static Map<String, Double> hill(List<String> values, RandomGenerator random) {
        double peak = random.nextDouble();
        double steepness = random.nextDouble(10 * SPREAD);
        Map<String, Double> table = new LinkedHashMap<>();
        for (int index = 0; index < values.size(); index++) {
            table.put(values.get(index), -steepness * Math.pow(index / (values.size() - 1.0) - peak, 2));
        }
        return table;
    }

    private static <T> String usual(Gene<T> gene) {
        return gene.canonical(gene.fallback());
    }

    private static String anyValue(RandomGenerator random) {
        return VALUES.get(random.nextInt(VALUES.size()));
    }

    private static String name(int gene) {
        return "gene_" + gene;
    }
}
