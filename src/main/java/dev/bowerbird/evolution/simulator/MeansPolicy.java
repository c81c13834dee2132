package dev.bowerbird.evolution.simulator;

import dev.bowerbird.harness.model.Result;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The baseline: each variant's plain average, and a random change to one of the leader's genes. */
final class MeansPolicy implements Policy {
    private final Map<String, List<String>> values;
    private final List<String> changeable;
    private final Map<String, DoubleSummaryStatistics> results = new HashMap<>();

    MeansPolicy(Map<String, List<String>> values) {
        this.values = values;
        this.changeable = values.entrySet().stream()
                .filter(gene -> gene.getValue().size() > 1)
                .map(Map.Entry::getKey)
                .toList();
    }

    @Override
    public void learn(String variant, Result result) {
        results.computeIfAbsent(variant, _ -> new DoubleSummaryStatistics()).accept(result.fitness());
    }

    @Override
    public double merit(Contender contender) {
        DoubleSummaryStatistics own = results.get(contender.id());
        return own == null ? Double.NEGATIVE_INFINITY : own.getAverage();
    }

    @Override
    public Optional<Map<String, String>> child(List<Contender> living, RandomGenerator random) {
        if (changeable.isEmpty()) {
            return Optional.empty();
        }
        Map<String, String> genes = new LinkedHashMap<>(living.getFirst().genes());
        String gene = changeable.get(random.nextInt(changeable.size()));
        List<String> others = Objects.requireNonNull(values.get(gene)).stream()
                .filter(value -> !value.equals(genes.get(gene)))
                .toList();
        genes.put(gene, others.get(random.nextInt(others.size())));
        return Optional.of(genes);
    }
}
