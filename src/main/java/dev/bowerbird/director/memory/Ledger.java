package dev.bowerbird.director.memory;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.Similarity;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;

/** An agent's commitments, assumptions and lessons. All of it blocks. */
public final class Ledger {

    private static final int LONGEST = 600;
    private static final int LONGEST_DESCRIPTION = 80;

    public enum Kind implements Labelled {
        COMMITMENT,
        ASSUMPTION,
        LESSON;

        public String folder() {
            return Domain.LEDGER.folder() + label() + "s/";
        }
    }

    public enum Status implements Labelled {
        OPEN,
        DONE,
        DROPPED
    }

    private final Memory memory;

    public Ledger(Memory memory) {
        this.memory = memory;
    }

    /** As a model may see them, newest first. One that was written by hand without a status is open. */
    public List<MemoryNote> open(Kind kind) {
        return memory.trusted(kind.folder()).stream()
                .filter(Ledger::isOpen)
                .sorted(MemoryNote.NEWEST_FIRST)
                .toList();
    }

    /**
     * Gives no commit when the same words are open already.
     *
     * @param channel empty for every channel
     */
    public Optional<MemoryCommit> add(Author author, Kind kind, String text, String grounds, String channel) {
        if (text.length() > LONGEST || Similarity.words(text).isEmpty()) {
            throw new BadInputException(
                    "A ledger entry is a sentence or two, of at most %d characters.".formatted(LONGEST));
        }
        MemoryNote note = entry(kind, text, grounds, channel, memory.now());
        String path = note.path();
        return memory.change(
                author,
                "New %s: %s".formatted(kind.label(), text),
                () -> memory.read(path).filter(Ledger::isOpen).isPresent()
                        ? List.of()
                        : List.of(MemoryEdit.write(note)));
    }

    /** An open entry that is not stored yet. */
    public static MemoryNote entry(Kind kind, String text, String grounds, String channel, Instant at) {
        return MemoryNote.of(
                        kind.folder() + NoteNames.of(text, channel), Excerpts.head(text, LONGEST_DESCRIPTION), text)
                .with("status", Status.OPEN.label())
                .with("grounds", Excerpts.head(grounds, LONGEST))
                .with("at", at.truncatedTo(ChronoUnit.SECONDS).toString())
                .in(channel);
    }

    /** Takes the entry's path or some of its words. Throws {@link MissingException}. */
    public MemoryNote close(Author author, Kind kind, String which, Status status) {
        String path =
                MemorySearch.named(which, open(kind), "open " + kind.label()).path();
        MemoryNote closed = memory.read(path)
                .orElseThrow(() -> new MissingException(path + " has been removed."))
                .with("status", status.label());
        memory.change(
                author,
                "Close a %s as %s: %s".formatted(kind.label(), status.label(), closed.text()),
                List.of(MemoryEdit.write(closed)));
        return closed;
    }

    private static boolean isOpen(MemoryNote note) {
        return note.field("status").isBlank() || note.field("status").strip().equalsIgnoreCase(Status.OPEN.label());
    }
}
