package dev.bowerbird.core.events;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;

/** An entry of the event log. Ids rise by one, in the order in which entries became visible. */
@RegisterForReflection
public record LoggedEvent(long id, Instant at, Happening what) {}
