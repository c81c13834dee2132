package dev.bowerbird.director.inner.inbox;

import dev.bowerbird.core.Labelled;
import dev.bowerbird.director.memory.Domain;
import dev.bowerbird.director.memory.MemoryNote;
import io.quarkus.runtime.annotations.RegisterForReflection;

/**
 * Something that the subconscious has for the director.
 *
 * @param at when it was surfaced, as its file gives it
 */
@RegisterForReflection
public record InboxItem(String id, InboxState state, String text, String channel, String at) {
    @RegisterForReflection
    public enum InboxState implements Labelled {
        /** It waits for the director's next turn. */
        PENDING,
        /** So does this, and the owner is told at once. */
        INTRUSIVE,
        /** A turn has seen it. */
        DELIVERED
    }

    /** One that was written by hand without a state is pending. */
    static InboxItem of(MemoryNote note) {
        String id = note.path().substring(Domain.INBOX.folder().length()).replaceFirst("\\.md$", "");
        InboxState state = Labelled.parse(InboxState.class, note.field("state")).orElse(InboxState.PENDING);
        return new InboxItem(id, state, note.text(), note.field("channel"), note.field("at"));
    }

    static String pathOf(String id) {
        return Domain.INBOX.folder() + id + ".md";
    }

    boolean waiting() {
        return state != InboxState.DELIVERED;
    }
}
