package dev.bowerbird.director.schedules;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One time that a schedule came due, and what came of it.
 *
 * @param due long before {@code began} when it made up for times that were missed
 * @param detail the start of the answer, or why there is none
 * @param conversation where the answer is; null for the subconscious
 */
@RegisterForReflection
public record Firing(
        Instant due,
        Instant began,
        Result outcome,
        String detail,
        @Nullable String conversation) {

    private static final int LONGEST_DETAIL = 300;

    @RegisterForReflection
    public enum Result implements Labelled {
        RUNNING,
        FINISHED,
        /** By the kill switch, before it began. */
        SKIPPED,
        /** By the cost cap, the lack of a model, a failure or a restart. */
        STOPPED
    }

    public Firing {
        detail = Excerpts.head(detail, LONGEST_DETAIL);
    }

    Firing ended(Result how, String words) {
        return new Firing(due, began, how, words, conversation);
    }

    Firing in(String conversationId) {
        return new Firing(due, began, outcome, detail, conversationId);
    }
}
