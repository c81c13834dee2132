package dev.bowerbird.evolution.gate.git;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.genome.Manifest;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Where a repository keeps its variants. The base decides it, so a proposal cannot redraw the border.
 *
 * @param prefix empty when they are at its root
 */
record Layout(String prefix) {
    /** The folder is relative to the repository's root: empty, or with a slash at its end. */
    static Layout of(Snapshot base, String folder) {
        for (String prefix : List.of(folder + Snapshot.VARIANTS, folder)) {
            Pattern manifest = Pattern.compile(Pattern.quote(prefix) + "[^/]+/" + Pattern.quote(Manifest.FILE));
            if (base.files().keySet().stream().anyMatch(manifest.asMatchPredicate())) {
                return new Layout(prefix);
            }
        }
        throw new BadInputException(
                "The base commit holds no variant in that folder, so there is nothing to compare"
                        + " with. Name a checkout of the project or a studio's variants folder, and a base that has a variant.");
    }

    boolean holds(String path) {
        return path.startsWith(prefix);
    }

    /** With the variants under {@code variants/}, and nothing else there. */
    Snapshot arranged(Snapshot snapshot) {
        NavigableMap<String, Entry> files = new TreeMap<>();
        snapshot.files().forEach((path, entry) -> {
            String outside = path.startsWith(Snapshot.VARIANTS) ? "/" + path : path;
            files.put(holds(path) ? Snapshot.VARIANTS + path.substring(prefix.length()) : outside, entry);
        });
        return new Snapshot(files);
    }
}
