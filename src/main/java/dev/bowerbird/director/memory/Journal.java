package dev.bowerbird.director.memory;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds entries to a memory's journal, each once. All of it blocks. */
public final class Journal {

    /** A mark for each entry that the owner reverted, so that neither the studio nor a clone brings it back. */
    static final String STRUCK = Domain.STATE.folder() + "struck/";

    private final Memory memory;

    public Journal(Memory memory) {
        this.memory = memory;
    }

    /** In one commit. An entry is left out when the journal has one of its key and its time. */
    public void add(Author author, List<JournalEntry> entries) {
        add(
                author,
                entries,
                () -> path -> memory.read(path).isPresent()
                        || memory.read(markOf(path)).isPresent());
    }

    /** The same, but one of its key is enough, whatever its time. It lists the whole journal. */
    public void addUnlessEverMade(Author author, List<JournalEntry> entries) {
        add(author, entries, () -> {
            Set<String> keys = Stream.of(Domain.JOURNAL.folder(), STRUCK)
                    .flatMap(folder -> memory.paths(folder).stream())
                    .map(Journal::keyIn)
                    .collect(Collectors.toCollection(HashSet::new));
            return path -> !keys.add(keyIn(path));
        });
    }

    static String markOf(String path) {
        return STRUCK + path.substring(Domain.JOURNAL.folder().length());
    }

    private void add(Author author, List<JournalEntry> entries, Supplier<Predicate<String>> known) {
        if (entries.isEmpty()) {
            return;
        }
        memory.change(
                author,
                edits -> edits.size() == 1
                        ? "Journal: " + described(edits.getFirst())
                        : "Journal: %d entries".formatted(edits.size()),
                () -> {
                    Predicate<String> had = known.get();
                    return entries.stream()
                            .map(JournalEntry::note)
                            .filter(note -> !had.test(note.path()))
                            .map(MemoryEdit::write)
                            .toList();
                });
    }

    private static String described(MemoryEdit edit) {
        return MemoryNote.parse(edit.path(), String.valueOf(edit.content())).field("description");
    }

    private static String keyIn(String path) {
        return path.substring(path.lastIndexOf('-') + 1);
    }
}
