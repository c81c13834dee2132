package dev.bowerbird.evolution.gate.git;

import java.io.IOException;
import java.util.List;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** All the files of a commit, of the index or of the working tree, by path. */
public record Snapshot(NavigableMap<String, Entry> files) {
    public static final String VARIANTS = "variants/";

    public SortedMap<String, Entry> under(String folder) {
        return files.subMap(folder, folder + Character.MAX_VALUE);
    }

    /** Empty for a file that is not there. */
    public String text(String path) throws IOException {
        Entry entry = files.get(path);
        return entry == null ? "" : entry.text();
    }

    /** The paths that were added, deleted, or changed in content or kind. A rename is one of each. */
    public List<String> changedSince(Snapshot before) {
        return Stream.concat(files.keySet().stream(), before.files.keySet().stream())
                .distinct()
                .filter(path -> !agreesWith(before, path))
                .sorted()
                .toList();
    }

    boolean agreesWith(Snapshot other, String path) {
        Entry own = files.get(path);
        Entry theirs = other.files.get(path);
        return own == null ? theirs == null : (theirs != null && own.sameAs(theirs));
    }

    /** This snapshot, with what {@code stage} has changed since {@code before} laid over it. */
    Snapshot overlaid(Snapshot before, Snapshot stage) {
        NavigableMap<String, Entry> overlaid = new TreeMap<>(files);
        stage.changedSince(before).forEach(path -> overlaid.compute(path, (_, _) -> stage.files.get(path)));
        return new Snapshot(overlaid);
    }
}
