package dev.bowerbird.library;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

/**
 * A plain table of a document: one row of headers, and as many cells in every row.
 *
 * @param heading the nearest heading above it, or empty
 * @param caption its own title, or empty
 */
@RegisterForReflection
public record Table(String heading, String caption, List<String> headers, List<List<String>> rows) {
    public Table {
        headers = List.copyOf(headers);
        rows = rows.stream().map(List::copyOf).toList();
    }

    public List<String> column(int index) {
        return rows.stream().map(row -> row.get(index)).toList();
    }
}
