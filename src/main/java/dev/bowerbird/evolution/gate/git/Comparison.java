package dev.bowerbird.evolution.gate.git;

import dev.bowerbird.core.BadInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jgit.lib.AnyObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;

/**
 * The states of a repository that the gate compares, each with its variants under {@code variants/}. They can be read for
 * as long as the repository is open.
 *
 * @param base its name, for people
 * @param tip the base as it is now, which the child would join
 * @param before where the change parted from the base
 * @param stages the working tree with what is "committed" or "staged" laid over it, where that differs
 */
public record Comparison(
        String base, Snapshot tip, Snapshot before, Snapshot after, Map<String, Snapshot> stages, AddedText added) {

    private static final int MOST_COMMITS = 500;
    private static final int ID_DIGITS = 7;

    public static Comparison ofCommits(Repository repository, AnyObjectId base, AnyObjectId head) throws IOException {
        Snapshot tip = snapshot(repository, base);
        Layout layout = Layout.of(tip, "");
        return new Comparison(
                shortId(base),
                layout.arranged(tip),
                layout.arranged(snapshot(repository, fork(repository, base, head))),
                layout.arranged(snapshot(repository, head)),
                Map.of(),
                history(repository, base, head, layout));
    }

    static Comparison ofWorkingTree(
            Repository repository, String folder, String name, AnyObjectId base, AnyObjectId head) throws IOException {
        Snapshot tip = snapshot(repository, base);
        Layout layout = Layout.of(tip, folder);
        Snapshot index = StoredFiles.ofTheIndex(repository);
        Snapshot before = layout.arranged(snapshot(repository, fork(repository, base, head)));
        Snapshot committed = layout.arranged(snapshot(repository, head));
        Snapshot staged = layout.arranged(index);
        Snapshot onDisk = layout.arranged(WorkingTree.read(repository, tip, index, layout));

        Map<String, Snapshot> stages = new LinkedHashMap<>();
        stages.put("committed", onDisk.overlaid(before, committed));
        stages.put("staged", onDisk.overlaid(before, staged));
        stages.values().removeIf(stage -> stage.changedSince(onDisk).isEmpty());

        AddedText added = history(repository, base, head, layout);
        added.add(staged, List.of(before));
        added.add(onDisk, List.of(before));
        return new Comparison(
                "%s (%s)".formatted(name, shortId(base)), layout.arranged(tip), before, onDisk, stages, added);
    }

    /** A secret that a later commit removes is still published with the history. */
    private static AddedText history(Repository repository, AnyObjectId base, AnyObjectId head, Layout layout)
            throws IOException {
        AddedText added = new AddedText();
        try (RevWalk walk = new RevWalk(repository)) {
            walk.markStart(walk.parseCommit(head));
            walk.markUninteresting(walk.parseCommit(base));
            int count = 0;
            for (RevCommit commit : walk) {
                if (++count > MOST_COMMITS) {
                    throw new BadInputException(
                            "There are over %d commits since the base. Name a nearer one.".formatted(MOST_COMMITS));
                }
                List<Snapshot> parents = new ArrayList<>();
                for (RevCommit parent : commit.getParents()) {
                    parents.add(layout.arranged(snapshot(repository, parent)));
                }
                added.add(layout.arranged(snapshot(repository, commit)), parents);
                // Merges and reverts name commits, whose ids are as random as any key.
                added.add(
                        "commit " + shortId(commit),
                        commit.getFullMessage()
                                .replaceAll("(?<=[Cc]ommit |Merge |into |Change-Id: I)\\p{XDigit}{40}\\b", ""));
            }
        }
        return added;
    }

    private static AnyObjectId fork(Repository repository, AnyObjectId base, AnyObjectId head) throws IOException {
        try (RevWalk walk = new RevWalk(repository)) {
            walk.setRevFilter(RevFilter.MERGE_BASE);
            walk.markStart(walk.parseCommit(base));
            walk.markStart(walk.parseCommit(head));
            return Objects.requireNonNullElse(walk.next(), base);
        }
    }

    private static Snapshot snapshot(Repository repository, AnyObjectId commit) throws IOException {
        return StoredFiles.of(repository, repository.parseCommit(commit));
    }

    private static String shortId(AnyObjectId commit) {
        return commit.abbreviate(ID_DIGITS).name();
    }
}
