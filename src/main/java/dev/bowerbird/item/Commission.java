package dev.bowerbird.item;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The terms on which a slot was filled.
 *
 * @param cycle the id of the run that filled it
 * @param dub null unless it repeats another item in a second language
 */
@RegisterForReflection
public record Commission(
        String cycle,
        String variant,
        long seed,
        VideoSpec spec,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Dub dub) {
    public Commission {
        spec = Objects.requireNonNullElse(spec, VideoSpec.USUAL);
    }

    public Commission(String cycle, String variant, long seed, VideoSpec spec) {
        this(cycle, variant, seed, spec, null);
    }

    public Commission(String cycle, String variant, long seed) {
        this(cycle, variant, seed, VideoSpec.USUAL);
    }

    public Commission dubbing(Dub wanted) {
        return new Commission(cycle, variant, seed, spec, wanted);
    }

    public Commission with(VideoSpec asked) {
        return new Commission(cycle, variant, seed, asked, dub);
    }
}
