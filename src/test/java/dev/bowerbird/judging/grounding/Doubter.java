package dev.bowerbird.judging.grounding;

import dev.bowerbird.providers.local.Embedder;
import dev.bowerbird.providers.local.Entailment;
import dev.bowerbird.providers.local.LocalModel;
import dev.bowerbird.providers.local.LocalModels;
import java.util.Optional;

/** Local models that find nothing to follow, so that a test sees what the rules and the wiring do alone. */
public final class Doubter implements LocalModels {
    @Override
    public Optional<Embedder> embedder() {
        return Optional.empty();
    }

    @Override
    public Optional<Entailment> entailment() {
        return Optional.of((_, _) -> new Entailment.Odds(0, 1, 0));
    }

    @Override
    public Optional<String> problem(LocalModel model) {
        return Optional.empty();
    }
}
