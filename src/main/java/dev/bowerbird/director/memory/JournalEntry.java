package dev.bowerbird.director.memory;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Hashes;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;

/**
 * Something that happened. Each is a file of its own, so that two clones never write the same one differently.
 *
 * @param key with the time, names the entry: writing it again changes nothing
 * @param kind such as "decision", "result" or "compaction"
 * @param channel empty when it is about none
 */
public record JournalEntry(Instant at, String key, String kind, String description, String text, String channel) {

    private static final int LONGEST = 4000;

    private static final DateTimeFormatter PLACE =
            DateTimeFormatter.ofPattern("uuuu/MM/dd/HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    public JournalEntry(Instant at, String key, String kind, String description, String text) {
        this(at, key, kind, description, text, "");
    }

    public MemoryNote note() {
        String path = "%s%s-%s.md"
                .formatted(
                        Domain.JOURNAL.folder(),
                        PLACE.format(at),
                        Hashes.of(key).substring(0, 12));
        return MemoryNote.of(path, Excerpts.head(description, 200), Excerpts.head(text, LONGEST))
                .with("kind", kind)
                .with("at", at.truncatedTo(ChronoUnit.SECONDS).toString())
                .in(channel);
    }

    /** Blocks. */
    public void addTo(Memory memory, Author author) {
        new Journal(memory).add(author, List.of(this));
    }
}
