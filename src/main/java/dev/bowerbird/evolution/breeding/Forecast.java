package dev.bowerbird.evolution.breeding;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * When the studio will next breed by itself.
 *
 * @param dueAt which may be past; null when something holds it back
 * @param heldBack what does, in words
 * @param underWay whether the mutator is at work now
 * @param latest null when there has been no attempt
 */
@RegisterForReflection
public record Forecast(
        @Nullable Instant dueAt,
        @Nullable String heldBack,
        boolean underWay,
        @Nullable Brood latest) {}
