package dev.bowerbird.evolution.gate;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

/** The merge gate's answer. */
@RegisterForReflection
@JsonPropertyOrder({"passed", "findings"})
public record Verdict(List<Finding> findings) {

    /**
     * One reason not to merge. It never quotes a secret.
     *
     * @param secret whether the secret scan raised it
     */
    @RegisterForReflection
    public record Finding(String file, String reason, boolean secret) {
        static Finding of(String file, String reason) {
            return new Finding(file, reason, false);
        }
    }

    public Verdict {
        findings = List.copyOf(findings);
    }

    @JsonProperty
    public boolean passed() {
        return findings.isEmpty();
    }
}
