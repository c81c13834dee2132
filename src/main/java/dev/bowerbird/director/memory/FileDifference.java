package dev.bowerbird.director.memory;

import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

/** One file on either side of a commit; null where it is absent. */
@RegisterForReflection
public record FileDifference(
        String path, @Nullable String before, @Nullable String after) {}
