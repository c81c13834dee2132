package dev.bowerbird.evolution.simulator;

import dev.bowerbird.harness.model.Result;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** How a simulated studio ranks its variants and chooses the next child. */
sealed interface Policy permits ModelPolicy, MeansPolicy {

    /** A living variant. */
    record Contender(String id, Map<String, String> genes) {}

    void learn(String variant, Result result);

    double merit(Contender contender);

    /** The next child's genes, or empty when there is none to try. The living come best first. */
    Optional<Map<String, String>> child(List<Contender> living, RandomGenerator random);
}
