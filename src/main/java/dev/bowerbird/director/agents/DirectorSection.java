package dev.bowerbird.director.agents;

import dev.bowerbird.core.Settings;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Map;
import java.util.Objects;

/** The {@code director} section of {@code studio.yaml}. */
@RegisterForReflection
public record DirectorSection(Map<String, String> compaction) {

    public DirectorSection {
        compaction = Objects.requireNonNullElse(compaction, Map.of());
    }

    /** Blocks. */
    public static DirectorSection read(Settings settings) {
        return settings.director(DirectorSection.class).orElse(new DirectorSection(Map.of()));
    }
}
