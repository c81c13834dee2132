package dev.bowerbird.director.memory;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Fence;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.WholeFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEditor;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.CommitBuilder;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.RefUpdate;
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
    private static final int LARGEST_FILE_BYTES = 256 << 10;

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

    Optional<String> read(@Nullable RevCommit commit, String path) throws IOException {
        if (commit == null || path.replace("/", "").isEmpty()) {
            return Optional.empty();
        }
        try (TreeWalk file = TreeWalk.forPath(repository, path, commit.getTree())) {
            if (file == null || file.isSubtree()) {
                return Optional.empty();
            }
            ObjectLoader blob = repository.open(file.getObjectId(0));
            return blob.getSize() > LARGEST_FILE_BYTES
                    ? Optional.empty()
                    : Optional.of(new String(blob.getBytes(), StandardCharsets.UTF_8));
        }
    }

    /** The files in a folder that differ between two commits, in order. From null, that is all of them. */
    List<String> changed(@Nullable RevCommit from, @Nullable RevCommit to, String within) throws IOException {
        try (TreeWalk walk = new TreeWalk(repository)) {
            addTree(walk, from);
            addTree(walk, to);
            walk.setRecursive(true);
            walk.setFilter(differing(within));
            List<String> paths = new ArrayList<>();
            while (walk.next()) {
                paths.add(walk.getPathString());
            }
            return paths;
        }
    }

    /** Newest first, without what {@code after} has already. */
    List<MemoryCommit> log(@Nullable RevCommit after, String within, int skip, int most) throws IOException {
        RevCommit head = head();
        List<MemoryCommit> commits = new ArrayList<>();
        if (head == null) {
            return commits;
        }
        try (RevWalk walk = new RevWalk(repository)) {
            walk.markStart(walk.parseCommit(head));
            if (after != null) {
                walk.markUninteresting(walk.parseCommit(after));
            }
            if (!within.isEmpty()) {
                walk.setTreeFilter(differing(within));
                walk.setRewriteParents(false);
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

    MemoryCommit described(RevCommit commit) throws IOException {
        PersonIdent author = commit.getAuthorIdent();
        return new MemoryCommit(
                commit.name(),
                author.getWhenAsInstant(),
                author.getName(),
                commit.getFullMessage().strip(),
                changed(parentOf(commit), commit, ""));
    }

    /** The caller holds the memory's lock. The files are written first, so that a kill loses none of them. */
    RevCommit write(Author author, String message, List<MemoryEdit> edits, Instant now) throws IOException {
        RevCommit head = head();
        DirCache index = repository.lockDirCache();
        try (ObjectInserter objects = repository.newObjectInserter()) {
            DirCacheEditor editor = index.editor();
            for (MemoryEdit edit : edits) {
                editor.add(applied(edit, objects));
            }
            editor.finish();
            PersonIdent person = new PersonIdent(author.label(), "", now, ZoneOffset.UTC);
            CommitBuilder commit = new CommitBuilder();
            commit.setTreeId(index.writeTree(objects));
            commit.setParentIds(Stream.ofNullable(head).toList());
            commit.setAuthor(person);
            commit.setCommitter(person);
            commit.setMessage(message + "\n");
            ObjectId made = objects.insert(commit);
            objects.flush();
            Fence.ofThisThread().check();
            index.write();
            if (!index.commit()) {
                throw new IOException("Could not write the git index of " + folder);
            }
            moveBranch(head, made);
            return repository.parseCommit(made);
        } finally {
            index.unlock();
        }
    }

    @Override
    public void close() {
        repository.close();
    }

    private DirCacheEditor.PathEdit applied(MemoryEdit edit, ObjectInserter objects) throws IOException {
        Path file = folder.resolve(edit.path());
        if (edit.content() == null) {
            Files.deleteIfExists(file);
            return new DirCacheEditor.DeletePath(edit.path());
        }
        WholeFiles.write(file, edit.content());
        byte[] bytes = edit.content().getBytes(StandardCharsets.UTF_8);
        ObjectId blob = objects.insert(Constants.OBJ_BLOB, bytes);
        Instant written = Files.getLastModifiedTime(file).toInstant();
        return new DirCacheEditor.PathEdit(edit.path()) {
            @Override
            public void apply(DirCacheEntry entry) {
                entry.setFileMode(FileMode.REGULAR_FILE);
                entry.setObjectId(blob);
                entry.setLength(bytes.length);
                entry.setLastModified(written);
            }
        };
    }

    private void moveBranch(@Nullable ObjectId from, ObjectId to) throws IOException {
        RefUpdate update = repository.updateRef(Constants.HEAD);
        update.setExpectedOldObjectId(from == null ? ObjectId.zeroId() : from);
        update.setNewObjectId(to);
        update.disableRefLog();
        RefUpdate.Result result = update.update();
        if (result != RefUpdate.Result.NEW && result != RefUpdate.Result.FAST_FORWARD) {
            throw new IOException("Could not move the branch of %s: %s".formatted(folder, result));
        }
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
