package dev.bowerbird.director.inner.reading;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.director.memory.Domain;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryNote;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Which journal entries a reader has had. Each run leaves a marker of its own, so two clones never write the same file.
 * A marker lists its entries by name, as one may arrive late, and names a commit before which nothing is unread, so
 * that the next run need not look further back. All of it blocks.
 */
public final class Bookmarks {
    public static final Bookmarks REFLECTION = new Bookmarks("reflected/");
    public static final Bookmarks ARCHIVIST = new Bookmarks("archived/");

    /** So that a marker fits in a file. */
    private static final int MOST_A_RUN = 250;

    private static final String CURSOR = "cursor";
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    /**
     * What a reader has not had yet.
     *
     * @param entries the oldest of those that a model may see
     * @param total how many are unread, with those that are held back
     * @param cursor the commit before which nothing is unread
     * @param guarded the commit at which the journal was looked at
     */
    public record Unread(List<MemoryNote> entries, int total, String cursor, String guarded) {
        /** Whether another run has work, once so many are read. */
        public boolean goesBeyond(int read) {
            return read < entries.size() || read == MOST_A_RUN;
        }
    }

    private final String folder;

    private Bookmarks(String name) {
        this.folder = Domain.STATE.folder() + name;
    }

    public int countUnread(Memory memory) {
        return unreadSince(memory, cursor(memory)).size();
    }

    /** What came after the guard's commit waits for the next run. */
    public Unread unread(Memory memory, String guarded) {
        String cursor = cursor(memory);
        List<String> paths = unreadSince(memory, cursor);
        Set<String> unguarded = Set.copyOf(memory.pathsChangedSince(guarded, Domain.JOURNAL.folder()));
        List<String> oldest = paths.stream()
                .filter(path -> !unguarded.contains(path))
                .limit(2 * MOST_A_RUN)
                .toList();
        List<MemoryNote> entries = memory.trusted(oldest);
        Set<String> shown = entries.stream().map(MemoryNote::path).collect(Collectors.toSet());
        long removed = oldest.stream()
                .filter(path -> !shown.contains(path) && memory.read(path).isEmpty())
                .count();
        return new Unread(entries.stream().limit(MOST_A_RUN).toList(), paths.size() - (int) removed, cursor, guarded);
    }

    /** To be committed together with what was made of those entries. */
    public MemoryNote marker(Unread unread, List<MemoryNote> read, Instant now) {
        String paths = read.stream().map(MemoryNote::path).collect(Collectors.joining("\n"));
        String path = "%s%s-%s.md"
                .formatted(folder, STAMP.format(now), Hashes.of(paths).substring(0, 8));
        return MemoryNote.of(path, "The journal entries that one run has read", paths)
                .with(CURSOR, read.size() == unread.total() ? unread.guarded() : unread.cursor());
    }

    /** Any marker's is right, and the newest saves the most work. */
    private String cursor(Memory memory) {
        List<String> markers = memory.paths(folder);
        String named = markers.isEmpty()
                ? ""
                : memory.read(markers.getLast()).map(note -> note.field(CURSOR)).orElse("");
        try {
            return named.isEmpty() ? "" : memory.commit(named).id();
        } catch (MissingException _) {
            return "";
        }
    }

    private List<String> unreadSince(Memory memory, String cursor) {
        Set<String> read = memory.pathsChangedSince(cursor, folder).stream()
                .flatMap(marker -> memory.read(marker).stream())
                .flatMap(marker -> marker.text().lines())
                .collect(Collectors.toSet());
        return memory.pathsChangedSince(cursor, Domain.JOURNAL.folder()).stream()
                .filter(path -> !read.contains(path))
                .toList();
    }
}
