package dev.bowerbird.director.inner.pass;

import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.conversation.Conversations;
import dev.bowerbird.director.conversation.Message;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.turns.Turn;
import dev.bowerbird.director.turns.Turns;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;

/** Reads turns back. */
@Singleton
class Exchanges {
    /** No more turns than this are under way at once. */
    private static final int NEIGHBOURS = 16;

    private final Turns turns;
    private final Conversations conversations;

    Exchanges(Turns turns, Conversations conversations) {
        this.turns = turns;
        this.conversations = conversations;
    }

    /** Up to the first that is still running, which a cursor must not pass. */
    Uni<List<Turn>> endedAfter(Agent agent, long number, int most) {
        return turns.after(agent.id(), number, most)
                .map(found -> found.stream()
                        .takeWhile(turn -> turn.state() != Turn.State.RUNNING)
                        .toList());
    }

    /** A message that had to wait is stored among those of the turn before it, which are left out. */
    Uni<Exchange> of(Turn turn) {
        int length = (int) (turn.lastMessage() - turn.firstMessage() + 1);
        return turns.after(turn.agent(), turn.number() - NEIGHBOURS - 1, NEIGHBOURS)
                .map(near -> near.stream()
                        .filter(other -> other.number() < turn.number()
                                && other.conversation().equals(turn.conversation()))
                        .mapToLong(Turn::lastMessage)
                        .max()
                        .orElse(0))
                .chain(taken -> conversations
                        .after(turn.conversation(), turn.firstMessage() - 1, length)
                        .map(messages -> new Exchange(
                                turn,
                                messages.getFirst().content(),
                                messages.stream()
                                        .filter(message -> message.number() > taken)
                                        .map(Message::content)
                                        .filter(remark ->
                                                remark instanceof Remark.Said || remark instanceof Remark.Used)
                                        .toList())));
    }

    /** Whether its conversation has had no turn since. */
    Uni<Boolean> isLatest(Turn turn) {
        return conversations
                .after(
                        turn.conversation(),
                        turn.firstMessage(),
                        Math.toIntExact(turn.lastMessage() - turn.firstMessage()) + NEIGHBOURS)
                .map(later -> later.stream()
                        .map(Message::content)
                        .noneMatch(remark -> remark instanceof Remark.Owner || remark instanceof Remark.Task));
    }
}
