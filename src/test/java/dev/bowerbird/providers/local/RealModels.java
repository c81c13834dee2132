package dev.bowerbird.providers.local;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bowerbird.Fixtures;
import dev.bowerbird.core.Tools;
import java.util.Map;
import java.util.Optional;

/** The real local models, loaded once for the tests that are about them. All other tests run with them turned off. */
public final class RealModels {
    private static final LocalModels MODELS = LocalModels.of(
            new Tools(Map.of("BOWERBIRD_CACHE", Fixtures.TOOLS.cache().toString())));

    private RealModels() {}

    /** Skips the test where they were not fetched, unless that is CI. */
    public static LocalModels get() {
        for (LocalModel model : LocalModel.values()) {
            Optional<String> problem = MODELS.problem(model);
            assumeTrue(problem.isEmpty() || System.getenv("CI") != null, () -> problem.orElseThrow());
        }
        return MODELS;
    }

    public static Embedder embedder() {
        return get().embedder().orElseThrow(MODELS.missing(LocalModel.EMBEDDING));
    }

    public static Entailment entailment() {
        return get().entailment().orElseThrow(MODELS.missing(LocalModel.ENTAILMENT));
    }
}
