package dev.bowerbird.item;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.quarkus.runtime.annotations.RegisterForReflection;

/**
 * What calls to language models and paid services took.
 *
 * @param requests every request that was sent, failed ones and repairs too
 * @param costMicros millionths of a US dollar, for the requests whose cost is known
 * @param unpriced the requests that may have been billed, but whose cost is not known
 */
@RegisterForReflection
public record Spend(
        int requests,
        int repairs,
        @JsonProperty("input_tokens") long inputTokens,
        @JsonProperty("output_tokens") long outputTokens,
        @JsonProperty("cost_micros") long costMicros,
        int unpriced) {

    public static final Spend NOTHING = new Spend(0, 0, 0, 0, 0, 0);

    public Spend minus(Spend other) {
        return new Spend(
                requests - other.requests,
                repairs - other.repairs,
                inputTokens - other.inputTokens,
                outputTokens - other.outputTokens,
                costMicros - other.costMicros,
                unpriced - other.unpriced);
    }

    public Spend plus(Spend other) {
        return new Spend(
                requests + other.requests,
                repairs + other.repairs,
                inputTokens + other.inputTokens,
                outputTokens + other.outputTokens,
                costMicros + other.costMicros,
                unpriced + other.unpriced);
    }
}
