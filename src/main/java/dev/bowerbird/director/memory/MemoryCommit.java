package dev.bowerbird.director.memory;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.List;

/**
 * One change to a memory.
 *
 * @param author the label of an {@link Author}, or the name of a person who used git
 */
@RegisterForReflection
public record MemoryCommit(String id, Instant at, String author, String message, List<String> paths) {

    public String shortId() {
        return id.substring(0, 8);
    }

    /** The author, as the owner would say it. */
    public String who() {
        return Labelled.parse(Author.class, author)
                .map(known -> switch (known) {
                    case OWNER -> "You";
                    case DICTATION -> "In your words";
                    default -> "The " + known.label();
                })
                .orElse(author);
    }
}
