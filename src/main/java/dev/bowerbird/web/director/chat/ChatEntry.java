package dev.bowerbird.web.director.chat;

import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.conversation.Message;
import dev.bowerbird.director.conversation.Remark;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A message as the page shows it.
 *
 * @param from owner, agent, task, notice or tool, which is also its class
 * @param card only for a tool
 */
public record ChatEntry(
        long number,
        Instant at,
        String from,
        String speaker,
        String text,
        @Nullable CallCard card) {

    /** A call that asked for a confirmation is shown as that confirmation stands now. */
    static ChatEntry of(Message message, Agent agent, Map<String, CallCard> confirmations) {
        long number = message.number();
        Instant at = message.at();
        return switch (message.content()) {
            case Remark.Owner(String text) -> new ChatEntry(number, at, "owner", "You", text, null);
            case Remark.Said(String text) -> new ChatEntry(number, at, "agent", agent.name(), text, null);
            case Remark.Task(String source, String text) ->
                new ChatEntry(number, at, "task", "Task from " + source, text, null);
            case Remark.Notice(String source, String text) -> new ChatEntry(number, at, "notice", source, text, null);
            case Remark.Summary(String text) -> new ChatEntry(number, at, "notice", "summary", text, null);
            case Remark.Used used -> {
                CallCard card = Optional.ofNullable(used.result().confirmation())
                        .map(confirmations::get)
                        .orElseGet(() -> CallCard.of(used));
                yield new ChatEntry(number, at, "tool", agent.name(), "", card);
            }
        };
    }
}
