package dev.bowerbird.harness.model;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.quarkus.runtime.annotations.RegisterForReflection;

/**
 * What one value of a gene does to fitness, against the mean of that gene's values.
 *
 * @param low the lower end of the 95% interval, as {@code high} is the upper
 * @param videos how many scored videos had it; for a numeric gene, those nearest to it
 */
@RegisterForReflection
public record Effect(String gene, String value, double estimate, double low, double high, int videos) {

    /** Whether the interval excludes zero. */
    @JsonProperty
    public boolean finding() {
        return low > 0 || high < 0;
    }
}
