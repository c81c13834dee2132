package dev.bowerbird.director.memory;

import dev.bowerbird.core.RefusedException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.jgit.revwalk.RevCommit;

/** Works out the changes that take one commit back. */
final class Reversal {

    private Reversal() {}

    /** Throws {@link RefusedException}. */
    static List<TreeChange> of(MemoryRepository repository, RevCommit commit) throws IOException {
        if (commit.getParentCount() > 1) {
            throw new RefusedException("That is a merge. Revert the changes that it brought, one by one.");
        }
        RevCommit head = repository.head();
        List<TreeChange> changes = new ArrayList<>();
        for (TreeChange back : repository.changes(commit, repository.parentOf(commit), "")) {
            Version now = repository.version(head, back.path());
            if (Objects.equals(now, repository.version(commit, back.path()))) {
                changes.addAll(undoing(repository, back));
            } else if (now != null && !now.equals(back.version())) {
                throw new RefusedException("%s has changed since. Revert the later change first, or edit the file."
                        .formatted(back.path()));
            }
        }
        if (repository.version(head, Holds.pathOf(commit.name())) != null) {
            changes.add(new TreeChange(Holds.pathOf(commit.name()), null));
        }
        return changes;
    }

    private static List<TreeChange> undoing(MemoryRepository repository, TreeChange back) throws IOException {
        if (back.version() == null && back.path().equals(Memory.DESCRIPTION)) {
            throw new RefusedException("That change made the agent. Edit or remove its files instead.");
        }
        if (back.version() != null || !back.path().startsWith(Domain.JOURNAL.folder())) {
            return List.of(back);
        }
        MemoryNote mark = MemoryNote.of(Journal.markOf(back.path()), "A journal entry that the owner reverted", "");
        return List.of(back, repository.stored(MemoryEdit.write(mark)));
    }
}
