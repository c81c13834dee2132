package dev.bowerbird.director.turns;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.bowerbird.director.conversation.Message;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** What a client hears of a turn while it runs. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@RegisterForReflection
public sealed interface TurnNews {

    /**
     * More of what the director is saying. It is a draft, which the next stored message replaces.
     *
     * @param afresh whether the draft so far is to be dropped, as after a retry
     */
    @RegisterForReflection
    @JsonTypeName("delta")
    record Delta(String text, boolean afresh) implements TurnNews {}

    @RegisterForReflection
    @JsonTypeName("message")
    record Stored(Message message) implements TurnNews {}

    /** Always the last. */
    @RegisterForReflection
    @JsonTypeName("end")
    record Ended(Turn turn) implements TurnNews {}
}
