package dev.bowerbird.providers.generators;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bowerbird.core.BadInputException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

/** A channel's {@code generators} section, as it was typed. */
@RegisterForReflection
record GeneratorsSection(
        @Nullable Entry illustration,
        @JsonAlias("video") @Nullable Entry clip,
        @Nullable Entry model,
        @Nullable Check safety,
        @Nullable String style,
        @Nullable String label,
        @JsonProperty("wait_seconds") @Nullable Integer waitSeconds,
        @JsonProperty("give_up_hours") @Nullable Integer giveUpHours) {
    static final GeneratorsSection EMPTY = new GeneratorsSection(null, null, null, null, null, null, null, null);

    @RegisterForReflection
    record Entry(
            @Nullable String service,
            @Nullable String model,
            @Nullable Double price,
            @JsonProperty("per_video") @Nullable Integer perVideo,
            @Nullable Integer seconds) {
        /** For an entry that is only the service's name. */
        @JsonCreator
        static Entry named(String service) {
            return new Entry(service, null, null, null, null);
        }
    }

    @RegisterForReflection
    record Check(
            @Nullable String check,
            @Nullable String service,
            @Nullable String model,
            @Nullable Double price) {
        @JsonCreator
        static Check named(String check) {
            return new Check(check, null, null, null);
        }
    }

    /** Names the setting and never its value, which may be a key that was pasted in the wrong place. */
    static BadInputException mistake(String setting, String rule) {
        return new BadInputException("The setting generators.%s %s. See docs/generators.md.".formatted(setting, rule));
    }

    static int within(@Nullable Integer typed, int usual, int most, String setting) {
        if (typed != null && (typed < 0 || typed > most)) {
            throw mistake(setting, "must be from 0 to " + most);
        }
        return typed == null ? usual : typed;
    }
}
