package dev.bowerbird.director.tools;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.director.conversation.ToolCall;
import dev.bowerbird.director.conversation.ToolResult;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A call that waits for the owner. Only the desk, the terminal and the owner's API can answer it; no tool can.
 *
 * @param result null until the call has been run or declined
 */
@RegisterForReflection
public record Confirmation(
        String id,
        Instant asked,
        String question,
        ToolCall call,
        Caller caller,
        State state,
        @Nullable ToolResult result) {

    @RegisterForReflection
    public enum State implements Labelled {
        WAITING,
        CONFIRMED,
        DECLINED
    }

    Confirmation settled(State answer, @Nullable ToolResult outcome) {
        return new Confirmation(id, asked, question, call, caller, answer, outcome);
    }
}
