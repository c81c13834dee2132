package dev.bowerbird.operations.pruning;

import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.Trees;
import dev.bowerbird.core.process.TemporaryFolder;
import dev.bowerbird.core.storage.Leftovers;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Prunes what needs no database, and so works on a disk too full to start one. Every method blocks. */
public final class FilePruner {
    private static final List<String> PICTURES = List.of("posters", "thumbnails", "stock/answers", "stock/files");
    private static final String SURVEYS = "{meanings,prospects-*}";

    /** The folders of the tools' cache that the program itself writes to. */
    private static final List<String> SHARED = List.of("rendered-scenes", "voices", "models-onnx", "meanings");

    private final StudioFolder studio;
    private final Path toolsCache;
    private final Path temporary;
    private final Clock clock;

    public FilePruner(StudioFolder studio, Tools tools, Clock clock) {
        this(studio, tools.cache(), TemporaryFolder.ofTheSystem(), clock);
    }

    FilePruner(StudioFolder studio, Path toolsCache, Path temporary, Clock clock) {
        this.studio = studio;
        this.toolsCache = toolsCache;
        this.temporary = temporary;
        this.clock = clock;
    }

    public List<Heap> prune(Rule rule, boolean dryRun) throws IOException {
        List<Path> leftovers = leftovers();
        List<Path> caches = new ArrayList<>(staleCaches(rule));
        caches.removeAll(Set.copyOf(leftovers));
        return List.of(remove(Heap.Kind.LEFTOVERS, leftovers, dryRun), remove(Heap.Kind.CACHES, caches, dryRun));
    }

    private List<Path> leftovers() throws IOException {
        List<Path> found = new ArrayList<>(TemporaryFolder.abandonedIn(temporary));
        found.addAll(Leftovers.in(studio.root(), ago(Rule.IN_USE)));
        found.addAll(Leftovers.ofRenders(studio, ago(Rule.RENDERS)));
        for (String name : SHARED) {
            found.addAll(Leftovers.in(toolsCache.resolve(name), ago(Rule.IN_USE)));
        }
        return found;
    }

    private List<Path> staleCaches(Rule rule) throws IOException {
        List<Path> found = new ArrayList<>();
        for (String name : PICTURES) {
            found.addAll(filesBefore(studio.data().resolve(name), ago(rule.pictures())));
        }
        if (Files.isDirectory(studio.data())) {
            try (DirectoryStream<Path> folders = Files.newDirectoryStream(studio.data(), SURVEYS)) {
                for (Path folder : folders) {
                    found.addAll(filesBefore(folder, ago(rule.surveys())));
                }
            }
        }
        return found;
    }

    private static List<Path> filesBefore(Path folder, Instant moment) throws IOException {
        List<Path> found = new ArrayList<>();
        Trees.walk(folder, (path, facts) -> {
            if (facts.isRegularFile() && facts.lastModifiedTime().toInstant().isBefore(moment)) {
                found.add(path);
            }
            return true;
        });
        return found;
    }

    /** One that cannot be deleted holds up no other. */
    private static Heap remove(Heap.Kind kind, List<Path> paths, boolean dryRun) {
        List<Heap.Piece> removed = new ArrayList<>();
        String note = null;
        for (Path path : paths) {
            try {
                long bytes = Trees.measure(path).bytes();
                if (!dryRun) {
                    Trees.delete(path);
                }
                removed.add(new Heap.Piece(path.toString(), bytes));
            } catch (IOException e) {
                note = "Not all could be deleted: " + e;
            }
        }
        return Heap.of(kind, removed, note);
    }

    private Instant ago(Duration age) {
        return clock.instant().minus(age);
    }
}
