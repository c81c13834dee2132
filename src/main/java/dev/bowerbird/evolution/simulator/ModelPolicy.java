package dev.bowerbird.evolution.simulator;

import dev.bowerbird.genome.Genes;
import dev.bowerbird.harness.model.Breeder;
import dev.bowerbird.harness.model.Effect;
import dev.bowerbird.harness.model.GeneModel;
import dev.bowerbird.harness.model.Posterior;
import dev.bowerbird.harness.model.Prior;
import dev.bowerbird.harness.model.Result;
import dev.bowerbird.harness.model.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The studio's own gene model and breeder. */
final class ModelPolicy implements Policy {
    private static final int BOLDNESS = Genes.BOLDNESS.fallback().intValue();

    private final List<Trait> traits;
    private final List<String> categories;
    private final List<Result> results = new ArrayList<>();
    private final GeneModel model;
    private final Map<String, List<String>> choices;
    private @Nullable Posterior posterior;

    ModelPolicy(Map<String, List<String>> values, List<String> categories) {
        this.categories = categories;
        traits = values.entrySet().stream()
                .map(gene -> Trait.of(gene.getKey(), gene.getValue()))
                .toList();
        model = new GeneModel(traits, categories, Prior.TO_ACT);
        choices = traits.stream().collect(Collectors.toMap(Trait::name, Trait::anchors));
    }

    @Override
    public void learn(String variant, Result result) {
        results.add(result);
        model.learn(result);
        posterior = null;
    }

    @Override
    public double merit(Contender contender) {
        return posterior().merit(contender.genes());
    }

    @Override
    public Optional<Map<String, String>> child(List<Contender> living, RandomGenerator random) {
        List<Breeder.Parent> parents = living.stream()
                .map(parent -> new Breeder.Parent(parent.id(), parent.genes(), BOLDNESS))
                .toList();
        return new Breeder(posterior(), choices)
                .suggest(parents, Set.of(), random).stream().findFirst().map(Breeder.Child::genes);
    }

    List<Effect> effects() {
        return GeneModel.fit(traits, categories, Prior.TO_REPORT, results).effects();
    }

    private Posterior posterior() {
        if (posterior == null) {
            posterior = model.posterior();
        }
        return posterior;
    }
}
