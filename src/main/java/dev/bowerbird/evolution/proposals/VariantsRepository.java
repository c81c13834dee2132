package dev.bowerbird.evolution.proposals;

import dev.bowerbird.core.Fence;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.evolution.ExperimentsLog;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEditor;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.errors.LockFailedException;
import org.eclipse.jgit.lib.CommitBuilder;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.RefUpdate;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.RepositoryState;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Commits to the repository of the variants folder. A commit is built from the last one, and not from the index or the
 * working files, so it holds nothing of the owner's and runs no hook or filter. Moving the branch is the one step that
 * decides; the files and the index follow, and follow again after a crash. All of it blocks.
 */
final class VariantsRepository implements Closeable {
    private static final String STAGING = ".birth";

    private final Repository repository;
    private final Path folder;
    private final String prefix;

    private VariantsRepository(Repository repository, Path folder) throws IOException {
        this.repository = repository;
        this.folder = folder;
        String below = repository
                .getWorkTree()
                .toPath()
                .toRealPath()
                .relativize(folder)
                .toString()
                .replace('\\', '/');
        this.prefix = below.isEmpty() ? "" : below + "/";
    }

    /** A folder that no repository tracks gets one of its own: a studio may lie in a checkout that ignores it. */
    static VariantsRepository open(Path variants) throws IOException {
        Path folder = variants.toRealPath();
        FileRepositoryBuilder nearest = new FileRepositoryBuilder().findGitDir(folder.toFile());
        if (nearest.getGitDir() != null && !nearest.setup().isBare()) {
            VariantsRepository found = new VariantsRepository(nearest.build(), folder);
            if (found.prefix.isEmpty() || found.tracksTheFolder()) {
                return found;
            }
            found.close();
        }
        start(folder);
        return new VariantsRepository(
                new FileRepositoryBuilder().setWorkTree(folder.toFile()).build(), folder);
    }

    /** Made aside and moved in, since git can neither use nor make again a repository that a kill left half made. */
    private static void start(Path folder) throws IOException {
        try (Scratch staging = Scratch.succeeding(folder, STAGING)) {
            Git.init()
                    .setDirectory(staging.folder().toFile())
                    .setInitialBranch("main")
                    .call()
                    .close();
            Fence.ofThisThread().check();
            Files.move(
                    staging.resolve(Constants.DOT_GIT),
                    folder.resolve(Constants.DOT_GIT),
                    StandardCopyOption.ATOMIC_MOVE);
        } catch (GitAPIException e) {
            throw new IOException("Could not start a git repository in " + folder, e);
        }
    }

    /** Whether its commit has been made. */
    boolean holds(Addition addition) throws IOException {
        return addition.logged().test(logIn(treeOf(head())));
    }

    /** Gives the commit that holds it. Safe to repeat. Fails with {@link RefusedException} while the owner is using git there. */
    String add(Addition addition, Instant now) throws IOException {
        if (repository.getRepositoryState() != RepositoryState.SAFE) {
            throw new RefusedException(
                    "A git merge or rebase is under way in %s. Finish or abort it first.".formatted(folder));
        }
        try (var _ = CommitMark.set(repository)) {
            return addAlone(addition, now);
        }
    }

    private String addAlone(Addition addition, Instant now) throws IOException {
        ExperimentsLog working = ExperimentsLog.in(folder);
        DirCache index = lockIndex();
        try (ObjectInserter objects = repository.newObjectInserter()) {
            ObjectId commit = commit(addition, objects, now);
            writeFiles(addition.files());
            if (!addition.logged().test(working)) {
                WholeFiles.write(
                        folder.resolve(ExperimentsLog.FILE),
                        addition.appliedTo(working).text());
            }
            DirCacheEditor staged = edited(index, addition, objects);
            objects.flush();
            Fence.ofThisThread().check();
            if (!staged.commit()) {
                throw new IOException("Could not write the git index of " + folder);
            }
            return commit.name();
        } finally {
            index.unlock();
        }
    }

    @Override
    public void close() {
        repository.close();
    }

    private DirCache lockIndex() throws IOException {
        try {
            return repository.lockDirCache();
        } catch (LockFailedException e) {
            throw new RefusedException("Another git command is at work in %s. If none is, delete %s.lock."
                    .formatted(folder, repository.getIndexFile()));
        }
    }

    private ObjectId commit(Addition addition, ObjectInserter objects, Instant now) throws IOException {
        ObjectId head = head();
        DirCache tree = treeOf(head);
        if (head != null && addition.logged().test(logIn(tree))) {
            return head;
        }
        for (String variant : variantsOf(addition.files())) {
            if (tree.getEntriesWithin(prefix + variant).length > 0
                    || Files.exists(folder.resolve(variant), LinkOption.NOFOLLOW_LINKS)) {
                throw new RefusedException("%s has %s already, in its files or its last commit. Decline the proposal."
                        .formatted(folder, variant));
            }
        }
        edited(tree, addition, objects).finish();
        PersonIdent studio = new PersonIdent("Bowerbird", "", now, ZoneOffset.UTC);
        CommitBuilder commit = new CommitBuilder();
        commit.setTreeId(tree.writeTree(objects));
        commit.setParentIds(Stream.ofNullable(head).toList());
        commit.setAuthor(studio);
        commit.setCommitter(studio);
        commit.setMessage(addition.message());
        ObjectId made = objects.insert(commit);
        objects.flush();
        moveBranch(head, made, addition.message().lines().findFirst().orElseThrow());
        return made;
    }

    private void moveBranch(@Nullable ObjectId from, ObjectId to, String subject) throws IOException {
        RefUpdate update = repository.updateRef(Constants.HEAD);
        update.setExpectedOldObjectId(Objects.requireNonNullElse(from, ObjectId.zeroId()));
        update.setNewObjectId(to);
        update.setRefLogMessage("commit: " + subject, false);
        Fence.ofThisThread().check();
        RefUpdate.Result result = update.update();
        if (result != RefUpdate.Result.FAST_FORWARD && result != RefUpdate.Result.NEW) {
            throw new WorkFailedException(
                    "Git could not move the branch in %s (%s), and nothing was committed.".formatted(folder, result));
        }
    }

    /** The entry goes onto the log as that tree or index has it, so the owner's own edits stay as staged as they were. */
    private DirCacheEditor edited(DirCache entries, Addition addition, ObjectInserter objects) throws IOException {
        Map<String, String> texts = new HashMap<>(addition.files());
        texts.put(ExperimentsLog.FILE, addition.appliedTo(logIn(entries)).text());
        DirCacheEditor editor = entries.editor();
        for (Map.Entry<String, String> text : texts.entrySet()) {
            byte[] bytes = text.getValue().getBytes(StandardCharsets.UTF_8);
            ObjectId blob = objects.insert(Constants.OBJ_BLOB, bytes);
            editor.add(new DirCacheEditor.PathEdit(prefix + text.getKey()) {
                @Override
                public void apply(DirCacheEntry entry) {
                    entry.setFileMode(FileMode.REGULAR_FILE);
                    entry.setObjectId(blob);
                    entry.setLength(bytes.length);
                    // With no time to go by, git compares the content.
                    entry.setLastModified(Instant.EPOCH);
                }
            });
        }
        return editor;
    }

    /** A variant appears in one step, so that no cycle reads half of it. */
    private void writeFiles(Map<String, String> files) throws IOException {
        for (String variant : variantsOf(files)) {
            if (Files.exists(folder.resolve(variant))) {
                continue;
            }
            try (Scratch staging = Scratch.succeeding(folder, STAGING)) {
                for (Map.Entry<String, String> file : files.entrySet()) {
                    WholeFiles.write(staging.resolve(file.getKey()), file.getValue());
                }
                Files.move(staging.resolve(variant), folder.resolve(variant), StandardCopyOption.ATOMIC_MOVE);
            }
        }
    }

    private static List<String> variantsOf(Map<String, String> files) {
        return files.keySet().stream()
                .map(path -> path.substring(0, path.indexOf('/')))
                .distinct()
                .toList();
    }

    private boolean tracksTheFolder() throws IOException {
        return treeOf(head()).getEntriesWithin(prefix).length > 0;
    }

    private @Nullable ObjectId head() throws IOException {
        return repository.resolve(Constants.HEAD);
    }

    private DirCache treeOf(@Nullable ObjectId commit) throws IOException {
        if (commit == null) {
            return DirCache.newInCore();
        }
        try (ObjectReader reader = repository.newObjectReader()) {
            return DirCache.read(reader, repository.parseCommit(commit).getTree());
        }
    }

    private ExperimentsLog logIn(DirCache entries) throws IOException {
        DirCacheEntry log = entries.getEntry(prefix + ExperimentsLog.FILE);
        return new ExperimentsLog(
                log == null ? "" : new String(repository.open(log.getObjectId()).getBytes(), StandardCharsets.UTF_8));
    }
}
