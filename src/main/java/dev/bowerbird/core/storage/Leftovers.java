package dev.bowerbird.core.storage;

import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what a killed process was writing. Only names of the studio's own making count, as the library is the owner's. */
public final class Leftovers {
    private static final String RANDOM = "\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";
    private static final Pattern UNFINISHED =
            Pattern.compile(".*\\.%1$s\\.part|\\.\\d+\\.part|\\.(upload|variants)-%1$s".formatted(RANDOM));

    /** These look after their own. */
    private static final Set<String> CLOSED = Set.of("mongodb", "backups", ".git", "remote.git");

    private Leftovers() {}

    /** The folders of renders that are unchanged since that moment. Blocks. */
    public static List<Path> ofRenders(StudioFolder studio, Instant since) throws IOException {
        Path renders = studio.local().resolve("work");
        if (!Files.isDirectory(renders)) {
            return List.of();
        }
        try (Stream<Path> folders = Files.list(renders)) {
            return unchanged(folders.toList(), since);
        }
    }

    /** Anywhere below a folder, and unchanged since that moment. Blocks. */
    public static List<Path> in(Path folder, Instant since) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        Path root = folder.toRealPath();
        List<Path> found = new ArrayList<>();
        Trees.walk(root, (path, _) -> {
            String name = path.equals(root) ? "" : path.getFileName().toString();
            boolean unfinished = UNFINISHED.matcher(name).matches();
            if (unfinished) {
                found.add(path);
            }
            return !unfinished && !CLOSED.contains(name) && !path.endsWith("data/work");
        });
        return unchanged(found, since);
    }

    private static List<Path> unchanged(List<Path> paths, Instant since) throws IOException {
        List<Path> old = new ArrayList<>();
        for (Path path : paths) {
            if (Trees.measure(path).changed().isBefore(since)) {
                old.add(path);
            }
        }
        return old;
    }
}
