package dev.bowerbird.director.memory;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.MissingException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.CommitBuilder;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.EmptyTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.AndTreeFilter;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.jspecify.annotations.Nullable;

/**
 * Git's part of a memory. It reads from commits, so a reader needs no lock and never sees half a change, and it runs no
 * hook or filter. All of it blocks.
 */
final class MemoryRepository implements AutoCloseable {

    /** What is larger was not written by the studio, and is not read. */
    static final int LARGEST_FILE_BYTES = 256 << 10;

    private final Path folder;
    private final Repository repository;

    MemoryRepository(Path folder) throws IOException {
        this.folder = folder;
        this.repository = new FileRepositoryBuilder()
                .setGitDir(folder.resolve(Constants.DOT_GIT).toFile())
                .setMustExist(true)
                .build();
    }

    static void init(Path folder) throws IOException {
        try {
            Git.init()
                    .setDirectory(folder.toFile())
                    .setInitialBranch("main")
                    .call()
                    .close();
        } catch (GitAPIException e) {
            throw new IOException("Could not start a git repository in " + folder, e);
        }
    }

    Path folder() {
        return folder;
    }

    Repository git() {
        return repository;
    }

    /** Null before the first commit. */
    @Nullable
    RevCommit head() throws IOException {
        ObjectId head = repository.resolve(Constants.HEAD);
        return head == null ? null : repository.parseCommit(head);
    }

    /** Takes an id or the start of one. Throws {@link MissingException}. */
    RevCommit commit(String id) {
        try {
            ObjectId found = id.matches("[0-9a-fA-F]{4,40}") ? repository.resolve(id) : null;
            if (found != null) {
                return repository.parseCommit(found);
            }
        } catch (IOException _) {
            // Ambiguous, absent or no commit: the advice is the same.
        }
        throw new MissingException(
                "This memory has no one commit \"%s\". Take an id from its history.".formatted(Excerpts.head(id, 50)));
    }

    @Nullable
    RevCommit parentOf(RevCommit commit) throws IOException {
        return commit.getParentCount() == 0 ? null : repository.parseCommit(commit.getParent(0));
    }

    @Nullable
    Version version(@Nullable RevCommit commit, String path) throws IOException {
        if (commit == null || path.replace("/", "").isEmpty()) {
            return null;
        }
        try (TreeWalk file = TreeWalk.forPath(repository, path, commit.getTree())) {
            return file == null || file.isSubtree() ? null : versionAt(file, 0);
        }
    }

    Optional<String> read(@Nullable RevCommit commit, String path) throws IOException {
        return text(version(commit, path));
    }

    Optional<String> text(@Nullable Version version) throws IOException {
        if (version == null || !version.isFile()) {
            return Optional.empty();
        }
        ObjectLoader blob = repository.open(version.id());
        return blob.getSize() > LARGEST_FILE_BYTES
                ? Optional.empty()
                : Optional.of(new String(blob.getBytes(), StandardCharsets.UTF_8));
    }

    /** The files in a folder that differ between two commits, in order. From null, that is all of them. */
    List<String> changed(@Nullable RevCommit from, @Nullable RevCommit to, String within) throws IOException {
        return changes(from, to, within).stream().map(TreeChange::path).toList();
    }

    List<TreeChange> changes(@Nullable RevCommit from, @Nullable RevCommit to, String within) throws IOException {
        return changes(from, to, differing(within));
    }

    /** All that a commit holds, but for one folder; with "", all. */
    Map<String, Version> files(@Nullable RevCommit commit, String without) throws IOException {
        TreeFilter outside =
                without.isEmpty() ? TreeFilter.ALL : PathFilter.create(without).negate();
        return changes(null, commit, outside).stream()
                .collect(Collectors.toMap(TreeChange::path, file -> Objects.requireNonNull(file.version())));
    }

    /** Newest first, without what {@code after} has already. */
    List<MemoryCommit> log(@Nullable RevCommit after, String within, int skip, int most) throws IOException {
        List<MemoryCommit> commits = new ArrayList<>();
        try (RevWalk walk = walk(within)) {
            if (after != null) {
                walk.markUninteresting(walk.parseCommit(after));
            }
            int seen = 0;
            for (RevCommit commit = walk.next(); commit != null && commits.size() < most; commit = walk.next()) {
                if (seen++ >= skip) {
                    commits.add(described(repository.parseCommit(commit.copy())));
                }
            }
            return commits;
        }
    }

    /** The commits that changed a folder or a file, newest first; with "", all. The caller closes it. */
    RevWalk walk(String within) throws IOException {
        RevCommit head = head();
        RevWalk walk = new RevWalk(repository);
        if (head != null) {
            walk.markStart(walk.parseCommit(head));
        }
        if (!within.isEmpty()) {
            walk.setTreeFilter(differing(within));
            walk.setRewriteParents(false);
        }
        return walk;
    }

    /** How many commits such a walk gives, up to and with this one. */
    int countThrough(RevCommit last, String within) throws IOException {
        try (RevWalk walk = walk(within)) {
            int count = 1;
            for (RevCommit commit = walk.next(); commit != null && !commit.equals(last); commit = walk.next()) {
                count++;
            }
            return count;
        }
    }

    MemoryCommit described(RevCommit commit) throws IOException {
        PersonIdent author = commit.getAuthorIdent();
        return new MemoryCommit(
                commit.name(),
                author.getWhenAsInstant(),
                author.getName(),
                commit.getFullMessage().strip(),
                changed(parentOf(commit), commit, ""));
    }

    Version store(byte[] content) throws IOException {
        try (ObjectInserter objects = repository.newObjectInserter()) {
            ObjectId blob = objects.insert(Constants.OBJ_BLOB, content);
            objects.flush();
            return Version.ofFile(blob);
        }
    }

    TreeChange stored(MemoryEdit edit) throws IOException {
        return new TreeChange(
                edit.path(),
                edit.content() == null ? null : store(edit.content().getBytes(StandardCharsets.UTF_8)));
    }

    /** Git's index has no part in it, so nothing that someone has staged is committed under another's name. */
    ObjectId tree(@Nullable RevCommit commit, List<TreeChange> changes) throws IOException {
        try (ObjectInserter objects = repository.newObjectInserter();
                ObjectReader reader = repository.newObjectReader()) {
            ObjectId tree = TreeEditor.edit(reader, objects, commit == null ? null : commit.getTree(), changes);
            objects.flush();
            return tree;
        }
    }

    /** Stores a commit, and moves no branch. */
    RevCommit insert(Author author, String message, ObjectId tree, List<RevCommit> parents, Instant now)
            throws IOException {
        try (ObjectInserter objects = repository.newObjectInserter()) {
            PersonIdent person = new PersonIdent(author.label(), "", now, ZoneOffset.UTC);
            CommitBuilder commit = new CommitBuilder();
            commit.setTreeId(tree);
            commit.setParentIds(parents);
            commit.setAuthor(person);
            commit.setCommitter(person);
            commit.setMessage(message + "\n");
            ObjectId made = objects.insert(commit);
            objects.flush();
            return repository.parseCommit(made);
        }
    }

    /** Whether the later commit is the earlier one, or grew from it. */
    boolean leadsTo(RevCommit earlier, RevCommit later) throws IOException {
        try (RevWalk walk = new RevWalk(repository)) {
            return walk.isMergedInto(walk.parseCommit(earlier), walk.parseCommit(later));
        }
    }

    @Override
    public void close() {
        repository.close();
    }

    private List<TreeChange> changes(@Nullable RevCommit from, @Nullable RevCommit to, TreeFilter filter)
            throws IOException {
        try (TreeWalk walk = new TreeWalk(repository)) {
            addTree(walk, from);
            addTree(walk, to);
            walk.setRecursive(true);
            walk.setFilter(filter);
            List<TreeChange> changes = new ArrayList<>();
            while (walk.next()) {
                changes.add(new TreeChange(walk.getPathString(), versionAt(walk, 1)));
            }
            return changes;
        }
    }

    private static @Nullable Version versionAt(TreeWalk walk, int side) {
        return walk.getRawMode(side) == 0 ? null : new Version(walk.getObjectId(side), walk.getRawMode(side));
    }

    private static TreeFilter differing(String within) {
        return within.isEmpty()
                ? TreeFilter.ANY_DIFF
                : AndTreeFilter.create(PathFilter.create(within), TreeFilter.ANY_DIFF);
    }

    private static void addTree(TreeWalk walk, @Nullable RevCommit commit) throws IOException {
        if (commit == null) {
            walk.addTree(new EmptyTreeIterator());
        } else {
            walk.addTree(commit.getTree());
        }
    }
}
