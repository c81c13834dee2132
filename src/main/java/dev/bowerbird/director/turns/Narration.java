package dev.bowerbird.director.turns;

import dev.bowerbird.director.conversation.Message;
import dev.bowerbird.director.conversation.Remark;
import java.util.function.Consumer;

/** Turns a model's growing reply, and the messages that are stored, into news for a client. */
final class Narration {

    private final Consumer<TurnNews> listener;
    private String draft = "";
    private boolean answered;

    Narration(Consumer<TurnNews> listener) {
        this.listener = listener;
    }

    synchronized void saying(String soFar) {
        // Half of a character cannot be sent.
        String text = !soFar.isEmpty() && Character.isHighSurrogate(soFar.charAt(soFar.length() - 1))
                ? soFar.substring(0, soFar.length() - 1)
                : soFar;
        if (!text.equals(draft)) {
            boolean afresh = !text.startsWith(draft);
            listener.accept(new TurnNews.Delta(afresh ? text : text.substring(draft.length()), afresh));
            draft = text;
        }
    }

    synchronized void stored(Message message) {
        draft = "";
        answered |= message.content() instanceof Remark.Said || message.content() instanceof Remark.Used;
        listener.accept(new TurnNews.Stored(message));
    }

    synchronized boolean answered() {
        return answered;
    }
}
