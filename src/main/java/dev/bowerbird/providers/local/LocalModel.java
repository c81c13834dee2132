package dev.bowerbird.providers.local;

import dev.bowerbird.providers.local.onnx.Architecture;
import dev.bowerbird.providers.local.onnx.Deberta;
import dev.bowerbird.providers.local.onnx.Mpnet;
import java.util.function.Supplier;

/** The models that run on this machine, under their names on the model hub. The launcher fetches the same ones. */
public enum LocalModel {
    EMBEDDING("sentence-transformers/all-mpnet-base-v2", Mpnet::new, 384),
    ENTAILMENT("MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", Deberta::new, 512);

    private final String published;

    @SuppressWarnings("ImmutableEnumChecker") // A constructor reference holds no state.
    private final Supplier<Architecture> architecture;

    private final int mostTokens;

    LocalModel(String published, Supplier<Architecture> architecture, int mostTokens) {
        this.published = published;
        this.architecture = architecture;
        this.mostTokens = mostTokens;
    }

    /** Without its publisher; also the name of its folder. */
    public String label() {
        return published.substring(published.indexOf('/') + 1);
    }

    String published() {
        return published;
    }

    Architecture architecture() {
        return architecture.get();
    }

    int mostTokens() {
        return mostTokens;
    }
}
