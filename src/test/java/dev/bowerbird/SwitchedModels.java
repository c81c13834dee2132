package dev.bowerbird;

import dev.bowerbird.providers.local.Embedder;
import dev.bowerbird.providers.local.Entailment;
import dev.bowerbird.providers.local.LocalModel;
import dev.bowerbird.providers.local.LocalModels;
import io.quarkus.test.Mock;
import jakarta.inject.Singleton;
import java.util.Optional;

/** The test studio's local models: none, unless a test puts some in. */
@Mock
@Singleton
public class SwitchedModels implements LocalModels {
    private volatile LocalModels present = NONE;

    public void use(LocalModels models) {
        present = models;
    }

    @Override
    public Optional<Embedder> embedder() {
        return present.embedder();
    }

    @Override
    public Optional<Entailment> entailment() {
        return present.entailment();
    }

    @Override
    public Optional<String> problem(LocalModel model) {
        return present.problem(model);
    }
}
