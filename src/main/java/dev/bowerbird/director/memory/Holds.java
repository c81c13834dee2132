package dev.bowerbird.director.memory;

import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.RefusedException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.revwalk.RevCommit;
import org.jspecify.annotations.Nullable;

/** Changes that are kept out of every prompt until the owner decides. Each is a note that names its commit. */
public final class Holds {

    static final String FOLDER = Domain.STATE.folder() + "held/";

    @RegisterForReflection
    public record Hold(String commit, String reason) {}

    private final Memory memory;

    public Holds(Memory memory) {
        this.memory = memory;
    }

    /** Blocks, as all here do. */
    public List<Hold> all() {
        return memory.notes(FOLDER).stream()
                .map(note -> new Hold(note.field("commit"), note.text()))
                .toList();
    }

    public void hold(String commit, String reason) {
        MemoryNote note = MemoryNote.of(pathOf(commit), "A change that waits for the owner", reason)
                .with("commit", commit);
        memory.change(Author.SUBCONSCIOUS, "Hold back " + commit.substring(0, 8), List.of(MemoryEdit.write(note)));
    }

    /** The owner lets the change stand. Reverting its commit ends a hold too. */
    public void allow(String commit) {
        String id = memory.commit(commit).id();
        List<MemoryEdit> release = List.of(MemoryEdit.remove(pathOf(id)));
        if (memory.change(Author.OWNER, "Allow " + id.substring(0, 8), release).isEmpty()) {
            throw new RefusedException("That change is not held back.");
        }
    }

    /** Each file that a held commit changed, with the earliest such commit. */
    static Map<String, RevCommit> paths(MemoryRepository repository, @Nullable RevCommit head) throws IOException {
        Map<String, RevCommit> held = new HashMap<>();
        for (String note : repository.changed(null, head, FOLDER)) {
            try {
                RevCommit commit = repository.commit(
                        MemoryNote.parse(note, repository.read(head, note).orElse(""))
                                .field("commit"));
                for (String path : repository.changed(repository.parentOf(commit), commit, "")) {
                    RevCommit other = held.get(path);
                    held.put(path, other != null && repository.leadsTo(other, commit) ? other : commit);
                }
            } catch (MissingException _) {
                // The note was copied here without its history, so nothing says what it held back.
            }
        }
        return held;
    }

    public static String pathOf(String commit) {
        return FOLDER + commit + ".md";
    }
}
