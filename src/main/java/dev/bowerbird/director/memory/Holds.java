package dev.bowerbird.director.memory;

import dev.bowerbird.core.RefusedException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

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
        memory.change(Author.OWNER, "Allow " + id.substring(0, 8), List.of(MemoryEdit.remove(pathOf(id))))
                .orElseThrow(() -> new RefusedException("That change is not held back."));
    }

    static String pathOf(String commit) {
        return FOLDER + commit + ".md";
    }
}
