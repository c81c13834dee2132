package dev.bowerbird.web.director.chat;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some of a conversation's messages, in order.
 *
 * @param confirmations those that wait, and those that the page asked after, unless they are among the entries
 */
public record ChatThread(List<ChatEntry> entries, List<CallCard> confirmations) {

    /** Null when nothing comes before these. */
    public @Nullable Long older() {
        return entries.isEmpty() || entries.getFirst().number() == 1
                ? null
                : entries.getFirst().number();
    }
}
