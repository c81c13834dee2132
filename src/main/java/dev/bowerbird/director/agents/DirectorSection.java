package dev.bowerbird.director.agents;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bowerbird.core.Settings;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@code director} section of {@code studio.yaml}. */
@RegisterForReflection
public record DirectorSection(
        Map<String, String> compaction, @Nullable Pool subagents) {

    @RegisterForReflection
    public record Pool(
            @JsonProperty("at_once") @Nullable Integer atOnce,
            @Nullable Integer most,
            @Nullable Integer depth,
            @Nullable Integer rounds) {}

    public DirectorSection {
        compaction = Objects.requireNonNullElse(compaction, Map.of());
    }

    /** Blocks. */
    public static DirectorSection read(Settings settings) {
        return settings.director(DirectorSection.class).orElse(new DirectorSection(Map.of(), null));
    }
}
