package dev.bowerbird.item;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Objects;

/**
 * The terms on which a slot was filled.
 *
 * @param cycle the id of the run that filled it
 */
@RegisterForReflection
public record Commission(String cycle, String variant, long seed, VideoSpec spec) {
    public Commission {
        spec = Objects.requireNonNullElse(spec, VideoSpec.USUAL);
    }

    public Commission(String cycle, String variant, long seed) {
        this(cycle, variant, seed, VideoSpec.USUAL);
    }
}
