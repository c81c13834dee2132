package dev.bowerbird.library;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Resources;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.StudioFolder;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Takes files into the library. Each is added whole or refused by itself, and the others go on. */
@Singleton
public class Uploads {
    public static final int MOST_FILES = 100;

    private static final String SAMPLES_FOLDER = "samples";
    private static final List<String> SAMPLES = List.of("glaciers.html", "octopus.txt", "tides.md");

    /** A file as it arrived: the name that its sender gave, and where its bytes are now. */
    public record Arrival(String name, Path content) {}

    /**
     * What became of one file.
     *
     * @param file its path within the library, or null when it was refused
     * @param reason why it was refused, or empty
     */
    @RegisterForReflection
    public record Receipt(
            String name, Fate outcome, @Nullable String file, String reason) {
        public boolean refused() {
            return file == null;
        }
    }

    @RegisterForReflection
    public enum Fate implements Labelled {
        ADDED,
        REPLACED,
        /** The library already had the same bytes under that name. */
        UNCHANGED,
        /** Another file has the name, and replacing was not asked for. */
        NAME_TAKEN,
        TOO_LARGE,
        UNKNOWN_KIND,
        /** Its name will not do, or it cannot be read. */
        UNUSABLE
    }

    private final StudioFolder studio;
    private final Library library;

    public Uploads(StudioFolder studio, Library library) {
        this.studio = studio;
        this.library = library;
    }

    /** Blocks. Throws {@link BadInputException}, and adds nothing, when the folder or the number of files will not do. */
    public synchronized List<Receipt> add(String folder, List<Arrival> arrivals, boolean replace) throws IOException {
        if (arrivals.isEmpty() || arrivals.size() > MOST_FILES) {
            throw new BadInputException(
                    "%d files were sent. Choose from 1 to %d at a time.".formatted(arrivals.size(), MOST_FILES));
        }
        Path destination = LibraryPaths.folder(studio.library(), folder);
        List<Receipt> receipts = new ArrayList<>();
        for (Arrival arrival : arrivals) {
            try {
                receipts.add(add(destination, arrival, replace));
            } catch (BadInputException e) {
                receipts.add(refusal(arrival, Fate.UNUSABLE, Failures.describe(e)));
            }
        }
        return receipts;
    }

    /** Adds the articles that ship with the studio. Safe to repeat. Blocks. */
    public List<Receipt> addSamples() throws IOException {
        try (Scratch scratch = Scratch.create()) {
            List<Arrival> samples = new ArrayList<>();
            for (String name : SAMPLES) {
                samples.add(
                        new Arrival(name, Files.writeString(scratch.resolve(name), Resources.text("samples/" + name))));
            }
            return add(SAMPLES_FOLDER, samples, false);
        }
    }

    private Receipt add(Path folder, Arrival arrival, boolean replace) throws IOException {
        Path target = LibraryPaths.child(folder, arrival.name());
        String file = studio.library().relativize(target).toString();
        Optional<UploadLimit> limit = UploadLimit.of(arrival.name());
        if (limit.isEmpty()) {
            return refusal(
                    arrival,
                    Fate.UNKNOWN_KIND,
                    "The studio does not read this kind of file. Save it as Markdown, text, HTML, PDF, JPEG, PNG, MP4 or MP3.");
        }
        if (arrival.name().equalsIgnoreCase(MemeFolder.BOXES) && !MemeFolder.holds(file)) {
            return refusal(
                    arrival,
                    Fate.UNUSABLE,
                    "It belongs beside its templates. Upload it to the folder \"%s\".".formatted(MemeFolder.NAME));
        }
        if (Files.size(arrival.content()) > limit.get().bytes()) {
            return refusal(
                    arrival,
                    Fate.TOO_LARGE,
                    "It is over the limit of %d MB for its kind. Make it smaller."
                            .formatted(limit.get().megabytes()));
        }
        boolean taken = Files.exists(target);
        if (Files.isRegularFile(target) && Files.mismatch(target, arrival.content()) < 0) {
            return new Receipt(arrival.name(), Fate.UNCHANGED, file, "");
        }
        if (taken && (!replace || Files.isDirectory(target))) {
            return refusal(
                    arrival,
                    Fate.NAME_TAKEN,
                    "The library already has a different %s. Rename yours, or ask to replace it.".formatted(file));
        }
        place(arrival, target, replace);
        return new Receipt(arrival.name(), taken ? Fate.REPLACED : Fate.ADDED, file, "");
    }

    /** It is tried out in a hidden folder of the library, from which it can be moved in one step. */
    private void place(Arrival arrival, Path target, boolean replace) throws IOException {
        try (Scratch hidden = Scratch.at(studio.library().resolve(".upload-" + UUID.randomUUID()))) {
            Path copy = hidden.resolve(target.getFileName().toString());
            // As a stream, so that it gets the usual permissions and not those of a temporary file.
            try (InputStream bytes = Files.newInputStream(arrival.content())) {
                Files.copy(bytes, copy);
            }
            checkReadable(copy, arrival.name());
            Files.createDirectories(target.getParent());
            if (replace) {
                Files.move(copy, target, StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.move(copy, target);
            }
        }
    }

    private void checkReadable(Path copy, String name) throws IOException {
        try {
            if (Marks.isMarksFile(name)) {
                Marks.rows(copy);
                return;
            }
            if (Credits.isCreditsFile(name)) {
                CreditsFile.read(copy);
                return;
            }
            // The pictures that it names may be still to come.
            if (name.equalsIgnoreCase(MemeFolder.BOXES)) {
                BoxesFile.table(copy);
                return;
            }
        } catch (BadInputException e) {
            throw new BadInputException("The table cannot be used, because " + e.getMessage(), e);
        }
        if (library.read(copy, name) instanceof Entry.Unreadable(String reason)) {
            throw new BadInputException(reason.replaceFirst("^it ", "It "));
        }
    }

    private static Receipt refusal(Arrival arrival, Fate outcome, String reason) {
        return new Receipt(LibraryPaths.shown(arrival.name()), outcome, null, reason);
    }
}
