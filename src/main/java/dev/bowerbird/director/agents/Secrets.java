package dev.bowerbird.director.agents;

import dev.bowerbird.evolution.gate.StudioSecrets;
import dev.bowerbird.evolution.gate.secrets.SecretScan;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.Function;

/** Finds secrets in what goes into memory. A random string alone is none here, since memory is full of ids. */
@Singleton
public class Secrets {
    private final StudioSecrets own;

    Secrets(StudioSecrets own) {
        this.own = own;
    }

    /** Gives for a text the kind of secret that it holds, in words that quote none of it. Blocks. */
    public Function<String, Optional<String>> finder() {
        return new SecretScan(own.values(), null)::findKnown;
    }
}
