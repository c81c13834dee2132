package dev.bowerbird.library;

import dev.bowerbird.core.MediaStore;
import dev.bowerbird.library.reading.Articles;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The kinds of file that may be uploaded, and how large each may be. */
@RegisterForReflection
public record UploadLimit(String name, List<String> extensions, int megabytes) {
    public static final List<UploadLimit> ALL = List.of(
            new UploadLimit("Markdown, text and HTML", Articles.TEXT_EXTENSIONS, Articles.MAX_TEXT_MEGABYTES),
            new UploadLimit("PDF", List.of("pdf"), Articles.MAX_PDF_MEGABYTES),
            new UploadLimit("Photos", MediaProbe.extensions(MediaFile.Kind.PHOTO), 50),
            new UploadLimit("Clips", MediaProbe.extensions(MediaFile.Kind.CLIP), 500),
            new UploadLimit("Music", MediaProbe.extensions(MediaFile.Kind.MUSIC), 100));

    private static final UploadLimit TABLES = new UploadLimit("Tables", List.of("csv"), 10);

    static Optional<UploadLimit> of(String name) {
        if (Credits.isCreditsFile(name) || Marks.isMarksFile(name) || name.equalsIgnoreCase(MemeFolder.BOXES)) {
            return Optional.of(TABLES);
        }
        String extension = name.contains(".") ? MediaStore.extension(Path.of(name)) : "";
        return ALL.stream()
                .filter(limit -> limit.extensions().contains(extension))
                .findFirst();
    }

    public long bytes() {
        return megabytes * 1_000_000L;
    }
}
