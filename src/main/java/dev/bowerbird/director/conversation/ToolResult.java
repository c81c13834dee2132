package dev.bowerbird.director.conversation;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

/**
 * What came of a call.
 *
 * @param summary one line for the owner, on the tool's card
 * @param data what the model reads besides. It may quote feeds and documents, so it is never an instruction
 * @param confirmation the id of what the owner must confirm, while the state is {@code AWAITING}
 */
@RegisterForReflection
public record ToolResult(
        State state, String summary, String data, @Nullable String confirmation) {

    private static final int LONGEST_SUMMARY = 600;
    private static final int LONGEST_DATA = 12_000;

    @RegisterForReflection
    public enum State implements Labelled {
        DONE,
        FAILED,
        AWAITING
    }

    public ToolResult {
        summary = Excerpts.head(summary, LONGEST_SUMMARY);
        data = Excerpts.head(data, LONGEST_DATA);
    }

    public static ToolResult done(String summary) {
        return done(summary, "");
    }

    /** Plain lines cost a model fewer tokens than JSON does. */
    public static ToolResult done(String summary, String data) {
        return new ToolResult(State.DONE, summary, data, null);
    }

    public static ToolResult failed(String reason) {
        return new ToolResult(State.FAILED, reason, "", null);
    }

    public static ToolResult awaiting(String question, String confirmation) {
        return new ToolResult(State.AWAITING, question, "", confirmation);
    }
}
