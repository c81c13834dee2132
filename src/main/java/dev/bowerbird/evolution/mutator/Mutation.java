package dev.bowerbird.evolution.mutator;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.bowerbird.evolution.Proposal;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

/** What came of one run of the mutator. */
@RegisterForReflection
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "outcome")
public sealed interface Mutation {
    /** For the owner: what failed, what was dropped, and how the scouting went. */
    List<String> notes();

    @RegisterForReflection
    @JsonTypeName("proposed")
    record Proposed(Proposal proposal, List<String> notes) implements Mutation {}

    /** {@code failed} is false when there was nothing to try, and true when all that was tried fell through. */
    @RegisterForReflection
    @JsonTypeName("none")
    record None(String reason, boolean failed, List<String> notes) implements Mutation {}
}
