package dev.bowerbird.evolution.gate;

import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.evolution.gate.secrets.SecretScan;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.Function;

/** Finds secrets for code that must not be given them. A random string alone is none here, as it may be an id. */
@Singleton
public class SecretFinder {
    private final StudioSecrets own;

    public SecretFinder(StudioFolder studio, Settings settings) {
        this.own = new StudioSecrets(studio, settings.vault(), System.getenv());
    }

    /** Gives for a text the kind of secret that it holds, in words that quote none of it. Blocks. */
    public Function<String, Optional<String>> finder() {
        return new SecretScan(own.values(), null)::findKnown;
    }
}
