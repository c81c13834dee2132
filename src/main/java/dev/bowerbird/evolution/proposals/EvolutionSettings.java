package dev.bowerbird.evolution.proposals;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.evolution.remote.Upstream;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The {@code evolution} section of the settings, with the environment laid over it.
 *
 * @param breeding whether the studio breeds on its schedule; by default not while it follows a remote, whose ids
 *     would clash with its own
 */
@RegisterForReflection
public record EvolutionSettings(boolean autonomousMerge, boolean breeding) {

    @RegisterForReflection
    record Typed(
            @JsonProperty("autonomous_merge") @Nullable String autonomousMerge,
            @Nullable String breeding) {}

    /** Blocking. */
    public static EvolutionSettings read(Settings settings) {
        Optional<Typed> typed = settings.evolution(Typed.class);
        return new EvolutionSettings(
                variable(settings, "AUTONOMOUS_MERGE")
                        .or(() -> typed.map(Typed::autonomousMerge)
                                .map(text -> isOn(text, "The setting evolution.autonomous_merge")))
                        .orElse(false),
                variable(settings, "BOWERBIRD_BREEDING")
                        .or(() -> typed.map(Typed::breeding).map(text -> isOn(text, "The setting evolution.breeding")))
                        .orElse(!Upstream.named()));
    }

    private static Optional<Boolean> variable(Settings settings, String name) {
        return settings.variable(name).map(text -> isOn(text, name));
    }

    private static boolean isOn(String typed, String subject) {
        return switch (typed.strip().toLowerCase(Locale.ROOT)) {
            case "true", "on", "yes", "1" -> true;
            case "false", "off", "no", "0" -> false;
            default -> throw new BadInputException("%s is \"%s\". Write true or false.".formatted(subject, typed));
        };
    }
}
