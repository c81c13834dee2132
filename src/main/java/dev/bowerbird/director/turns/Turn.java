package dev.bowerbird.director.turns;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;

/**
 * One message to the director, and all that it did about it. An agent's turns are numbered from 1, across its conversations.
 *
 * @param firstMessage the number of the message that began it
 * @param lastMessage the number of its last message; 0 until it is over
 */
@RegisterForReflection
public record Turn(
        String agent,
        long number,
        String conversation,
        String channel,
        boolean byOwner,
        Instant began,
        long firstMessage,
        long lastMessage,
        State state) {

    @RegisterForReflection
    public enum State implements Labelled {
        RUNNING,
        FINISHED,
        OUT_OF_ROUNDS,
        /** By the lack of a model, the cap, the kill switch, a failure or a restart. Its last message says which. */
        STOPPED
    }

    public String id() {
        return agent + "/" + number;
    }

    Turn ended(State how, long last) {
        return new Turn(agent, number, conversation, channel, byOwner, began, firstMessage, last, how);
    }
}
