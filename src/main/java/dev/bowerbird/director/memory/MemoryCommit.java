package dev.bowerbird.director.memory;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.List;

/**
 * One change to a memory.
 *
 * @param author the label of an {@link Author}, or the name of a person who used git
 */
@RegisterForReflection
public record MemoryCommit(String id, Instant at, String author, String message, List<String> paths) {}
