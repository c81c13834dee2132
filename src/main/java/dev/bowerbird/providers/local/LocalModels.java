package dev.bowerbird.providers.local;

import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WorkFailedException;
import java.util.Optional;
import java.util.function.Supplier;

/** The models that need no key. Asking for one loads it, so every method blocks. */
public interface LocalModels {
    LocalModels NONE = new LocalModels() {
        @Override
        public Optional<Embedder> embedder() {
            return Optional.empty();
        }

        @Override
        public Optional<Entailment> entailment() {
            return Optional.empty();
        }

        @Override
        public Optional<String> problem(LocalModel model) {
            return Optional.of("Local models are turned off. Unset BOWERBIRD_LOCAL_MODELS to use them.");
        }
    };

    static LocalModels of(Tools tools) {
        return tools.models()
                .<LocalModels>map(
                        folder -> new ModelFolder(folder, tools.cache().resolve("models-onnx")))
                .orElse(NONE);
    }

    /** Empty when there is a {@link #problem}. */
    Optional<Embedder> embedder();

    /** From the embedding model, and empty when that has a {@link #problem}. */
    default Optional<Phrasings> phrasings() {
        return Optional.empty();
    }

    /** Empty when there is a {@link #problem}. */
    Optional<Entailment> entailment();

    /** Why the model cannot run, and what to do about it. It loads nothing, so it knows a damaged model only once that was tried. */
    Optional<String> problem(LocalModel model);

    /** For {@code orElseThrow}. */
    default Supplier<WorkFailedException> missing(LocalModel model) {
        return () -> new WorkFailedException(problem(model).orElse(model.label() + " cannot run."));
    }
}
