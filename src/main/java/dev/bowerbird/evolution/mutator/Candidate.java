package dev.bowerbird.evolution.mutator;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

/**
 * An idea for a child, as edits to a parent. It has no way to name a path or an id. Nothing in it has been checked.
 *
 * @param crossedWith a second parent, or {@link #NOBODY}
 * @param inherited the genes that come from the second parent, among which the prompts count as one
 */
@RegisterForReflection
record Candidate(
        String parent,
        @JsonProperty("crossed_with") String crossedWith,
        List<String> inherited,
        List<GeneEdit> genes,
        List<PromptEdit> prompts,
        String hypothesis,
        @JsonProperty("predicted_effect") double predictedEffect) {

    static final String NOBODY = "none";

    @RegisterForReflection
    record GeneEdit(String gene, String value) {}

    /** The file's whole new text. */
    @RegisterForReflection
    record PromptEdit(String file, String text) {}

    static Candidate ofGenes(String parent, List<GeneEdit> genes, String hypothesis, double predictedEffect) {
        return new Candidate(parent, NOBODY, List.of(), genes, List.of(), hypothesis, predictedEffect);
    }

    boolean crosses() {
        return !crossedWith.equals(NOBODY) && !crossedWith.equals(parent) && !inherited.isEmpty();
    }
}
