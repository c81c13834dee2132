package dev.bowerbird.library;

import dev.bowerbird.core.Failures;
import dev.bowerbird.core.FolderLock;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.library.reading.Articles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** The owner's documents, photos, clips and music. */
public final class Library {
    private final StudioFolder studio;
    private final MediaProbe probe;

    public Library(StudioFolder studio, Tools tools) {
        this.studio = studio;
        this.probe = new MediaProbe(tools);
    }

    /**
     * Reads the files that are new or changed, and lends the result to the reader. Blocks. The shelf is valid only
     * during the call.
     */
    public synchronized <T> T consult(Function<Shelf, T> reader) throws IOException {
        return open((shelf, _) -> reader.apply(shelf));
    }

    /** Blocks. */
    public Inventory inventory() throws IOException {
        return consult(Shelf::inventory);
    }

    /** Changes a file's subject, credit or exclusion, from the next run on. Blocks. */
    public synchronized LibraryFile edit(String file, FileChange change) throws IOException {
        try (var _ = FolderLock.take(studio, "library")) {
            FileChange cleaned = change.cleaned();
            return open((shelf, edits) -> {
                LibraryFile known = shelf.inventory().file(file);
                if (!Files.isRegularFile(shelf.path(file)) || !Files.isReadable(shelf.path(file))) {
                    throw new RefusedException("%s cannot be edited, because %s".formatted(file, known.reason()));
                }
                FileEdit earlier = Objects.equals(cleaned.reset(), true) ? FileEdit.NONE : edits.of(file);
                LibraryFile unedited = shelf.card(file).unedited().describe();
                edits.save(file, earlier.with(cleaned, unedited, Fingerprints.of(shelf.path(file))));
                return shelf.card(file).describe();
            });
        }
    }

    private interface Visit<T> {
        T apply(Shelf shelf, Edits edits) throws IOException;
    }

    private <T> T open(Visit<T> visit) throws IOException {
        LibraryFiles files = LibraryFiles.in(studio.library());
        Credits credits =
                new Credits(studio.library(), List.copyOf(files.stamps().keySet()));
        Marks marks = new Marks(studio.library(), List.copyOf(files.stamps().keySet()));
        files.stamps().keySet().removeIf(Credits::isCreditsFile);
        files.stamps().keySet().removeIf(Marks::isMarksFile);
        files.stamps().keySet().removeIf(MemeFolder::isBoxesFile);
        try (LibraryIndex index = new LibraryIndex(Files.createDirectories(studio.local()))) {
            Edits edits = new Edits(studio, files);
            int read = update(index, files.stamps(), edits);
            return visit.apply(new Shelf(studio.library(), index, files, credits, marks, edits, read), edits);
        }
    }

    private int update(LibraryIndex index, Map<String, String> present, Edits edits) throws IOException {
        Map<String, String> indexed = index.stamps();
        for (String file : indexed.keySet()) {
            if (!present.containsKey(file)) {
                index.remove(file);
            }
        }
        int read = 0;
        for (String file : present.keySet()) {
            Path path = studio.library().resolve(file);
            // A document is found by its subject too, so a new subject indexes it again.
            String subject = Articles.reads(path)
                    ? Objects.requireNonNullElse(edits.of(file).subject(), "")
                    : "";
            String stamp = present.get(file) + subject;
            if (!stamp.equals(indexed.get(file))) {
                index.put(file, stamp, read(path, file), subject);
                read++;
            }
        }
        index.commit();
        return read;
    }

    Entry read(Path path, String file) {
        try {
            if (Articles.reads(path)) {
                return new Entry.Text(Articles.read(path, file));
            }
            return MediaProbe.kindOf(path)
                    .<Entry>map(kind -> probe.read(path, file, kind))
                    .orElseGet(
                            () -> new Entry.Unreadable(
                                    "the studio does not read this kind of file. Save it as Markdown, text, HTML, PDF, JPEG, PNG, MP4 or MP3."));
        } catch (WorkFailedException toolFault) {
            // Not the file's fault, so it must not be remembered as unreadable.
            throw toolFault;
        } catch (RuntimeException e) {
            return new Entry.Unreadable(Failures.describe(e));
        }
    }
}
