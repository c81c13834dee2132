package dev.bowerbird.director.conversation;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;

/**
 * A thread between the owner and an agent.
 *
 * @param channel what its tools act on
 */
@RegisterForReflection
public record Conversation(String id, String agent, String channel, String title, Instant created) {}
