package dev.bowerbird.production.dub;

import dev.bowerbird.providers.Schema;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.stream.IntStream;

/** A model's translations of texts that were numbered from 1. The ids keep a dropped line from shifting the rest. */
@RegisterForReflection
public record Translated(List<Entry> texts) {
    @RegisterForReflection
    public record Entry(int id, String text) {}

    public static Schema schema(int count, int longest) {
        Schema entry = Schema.object(
                Schema.field("id", Schema.integer(1, count)), Schema.field("text", Schema.text(1, longest)));
        return Schema.object(Schema.field("texts", Schema.list(entry, count, count)));
    }

    public List<String> faults(int count) {
        return IntStream.rangeClosed(1, count)
                .filter(id -> text(id).isEmpty())
                .mapToObj(id -> "Text %d has no translation.".formatted(id))
                .toList();
    }

    /** On one line. Empty when there is none. */
    public String text(int id) {
        return texts.stream()
                .filter(entry -> entry.id() == id)
                .map(entry -> entry.text().replaceAll("[\\s\\p{Cc}]+", " ").strip())
                .findFirst()
                .orElse("");
    }
}
