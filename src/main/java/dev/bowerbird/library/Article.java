package dev.bowerbird.library;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

/**
 * A document of the library, read into passages.
 *
 * @param file its path within the library, with forward slashes
 * @param passages in reading order
 */
@RegisterForReflection
public record Article(String file, String title, List<Passage> passages, List<Table> tables) {
    public Article {
        passages = List.copyOf(passages);
        tables = tables == null ? List.of() : List.copyOf(tables);
    }

    public Article(String file, String title, List<Passage> passages) {
        this(file, title, passages, List.of());
    }
}
