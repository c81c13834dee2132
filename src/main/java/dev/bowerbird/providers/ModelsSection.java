package dev.bowerbird.providers;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@code models} section of {@code studio.yaml}, as it was typed. */
@RegisterForReflection
record ModelsSection(
        @Nullable Boolean thrifty,
        @JsonProperty("daily_cap") @Nullable Cap dailyCap,
        @Nullable Map<String, @Nullable Provider> providers,
        @Nullable Map<String, JsonNode> roles) {

    static final ModelsSection EMPTY = new ModelsSection(null, null, null, null);

    @RegisterForReflection
    record Cap(
            @Nullable String dollars,
            @Nullable Long requests,
            @Nullable Long tokens) {
        static final Cap EMPTY = new Cap(null, null, null);
    }

    @RegisterForReflection
    record Provider(
            @JsonProperty("base_url") @Nullable String baseUrl,
            @JsonProperty("key_variable") @Nullable String keyVariable,
            @Nullable String model,
            @JsonProperty("timeout_seconds") @Nullable Double timeoutSeconds,
            @Nullable Integer concurrency,
            @JsonProperty("requests_per_minute") @Nullable Integer requestsPerMinute,
            @JsonProperty("token_limit_field") @Nullable String tokenLimitField,
            @JsonProperty("reasoning_tokens") @Nullable Integer reasoningTokens,
            @JsonProperty("reasoning_effort") @Nullable String reasoningEffort,
            @Nullable Map<String, @Nullable Prices> prices,
            @JsonProperty("context_tokens") @Nullable JsonNode contextTokens) {

        static final Provider EMPTY = new Provider(null, null, null, null, null, null, null, null, null, null, null);
    }

    @RegisterForReflection
    record Prices(@Nullable Double input, @Nullable Double output) {}

    /** Names the setting and never its value, which may be a key that was pasted in the wrong place. */
    static BadInputException mistake(String setting, String rule) {
        return new BadInputException("%s %s. See docs/models.md.".formatted(setting, rule));
    }

    static <N extends Number> N within(N value, long least, long most, String setting) {
        if (value.doubleValue() >= (double) least && value.doubleValue() <= (double) most) {
            return value;
        }
        throw mistake(setting, "must be from %d to %d".formatted(least, most));
    }
}
