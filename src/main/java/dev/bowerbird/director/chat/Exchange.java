package dev.bowerbird.director.chat;

import dev.bowerbird.director.conversation.Message;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.tools.Confirmation;
import dev.bowerbird.director.turns.Turn;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A turn that is over, with all that it added to its conversation.
 *
 * @param reply what the director said; empty when it said nothing
 * @param waiting what the turn asked the owner to confirm, and the owner has not answered
 */
@RegisterForReflection
public record Exchange(Turn turn, String reply, List<Message> messages, List<Confirmation> waiting) {

    static Exchange of(Turn turn, List<Message> messages, List<Confirmation> allWaiting) {
        String reply = messages.stream()
                .map(Message::content)
                .flatMap(remark -> remark instanceof Remark.Said(String text) ? Stream.of(text) : Stream.empty())
                .collect(Collectors.joining("\n\n"));
        List<String> asked = confirmationsIn(messages);
        return new Exchange(
                turn,
                reply,
                messages,
                allWaiting.stream().filter(one -> asked.contains(one.id())).toList());
    }

    /** The ids of the confirmations that these messages ask for. */
    public static List<String> confirmationsIn(List<Message> messages) {
        return messages.stream()
                .map(Message::content)
                .flatMap(remark -> remark instanceof Remark.Used used
                        ? Stream.ofNullable(used.result().confirmation())
                        : Stream.empty())
                .distinct()
                .toList();
    }
}
