package dev.bowerbird.director.conversation;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;

/** An entry of a conversation. Numbers start at 1 and rise by one. */
@RegisterForReflection
public record Message(String conversation, long number, Instant at, Remark content) {}
