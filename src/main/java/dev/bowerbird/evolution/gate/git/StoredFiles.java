package dev.bowerbird.evolution.gate.git;

import java.io.IOException;
import java.io.InputStream;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.treewalk.TreeWalk;

/** Reads snapshots out of git's own store. */
final class StoredFiles {
    private record Blob(Repository repository, ObjectId id) implements Entry.Content {
        @Override
        public long size() throws IOException {
            return repository.open(id).getSize();
        }

        @Override
        public InputStream open() throws IOException {
            return repository.open(id).openStream();
        }
    }

    private StoredFiles() {}

    static Snapshot of(Repository repository, RevCommit commit) throws IOException {
        NavigableMap<String, Entry> files = new TreeMap<>();
        try (TreeWalk walk = new TreeWalk(repository)) {
            walk.addTree(commit.getTree());
            walk.setRecursive(true);
            while (walk.next()) {
                add(files, walk.getPathString(), entry(repository, walk.getRawMode(0), walk.getObjectId(0)));
            }
        }
        return new Snapshot(files);
    }

    static Snapshot ofTheIndex(Repository repository) throws IOException {
        NavigableMap<String, Entry> files = new TreeMap<>();
        DirCache index = repository.readDirCache();
        for (int place = 0; place < index.getEntryCount(); place++) {
            DirCacheEntry staged = index.getEntry(place);
            if (!staged.isIntentToAdd()) {
                add(files, staged.getPathString(), entry(repository, staged.getRawMode(), staged.getObjectId()));
            }
        }
        return new Snapshot(files);
    }

    private static void add(NavigableMap<String, Entry> files, String path, Entry entry) {
        files.merge(path, entry, (_, _) -> Entry.withoutContent(Entry.Kind.OTHER, ObjectId.zeroId()));
    }

    private static Entry entry(Repository repository, int mode, ObjectId id) {
        Blob blob = new Blob(repository, id);
        return switch (mode & FileMode.TYPE_MASK) {
            case FileMode.TYPE_FILE ->
                new Entry(FileMode.EXECUTABLE_FILE.equals(mode) ? Entry.Kind.EXECUTABLE : Entry.Kind.FILE, id, blob);
            case FileMode.TYPE_SYMLINK -> new Entry(Entry.Kind.LINK, id, blob);
            case FileMode.TYPE_GITLINK -> Entry.withoutContent(Entry.Kind.REPOSITORY, id);
            default -> Entry.withoutContent(Entry.Kind.OTHER, id);
        };
    }
}
