package dev.bowerbird.director.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.jgit.revwalk.RevCommit;

/** What a commit owes to its parents. */
public final class Lineage {
    private Lineage() {}

    /** The files that a merge took from neither side, against its first parent. Empty for any other commit. Blocks. */
    public static Optional<List<FileDifference>> ownChanges(Memory memory, String id) {
        return memory.reading(repository -> {
            RevCommit merge = repository.commit(id);
            if (merge.getParentCount() < 2) {
                return Optional.empty();
            }
            RevCommit first = repository.parentOf(merge);
            Set<String> paths = new TreeSet<>(repository.changed(first, merge, ""));
            for (RevCommit parent : merge.getParents()) {
                paths.retainAll(Set.copyOf(repository.changed(repository.commit(parent.name()), merge, "")));
            }
            List<FileDifference> files = new ArrayList<>();
            for (String path : paths) {
                files.add(new FileDifference(
                        path,
                        repository.read(first, path).orElse(null),
                        repository.read(merge, path).orElse(null)));
            }
            return Optional.of(files);
        });
    }
}
