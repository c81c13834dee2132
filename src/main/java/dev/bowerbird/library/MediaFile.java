package dev.bowerbird.library;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

/**
 * A photo, clip or piece of music in the library.
 *
 * @param file its path within the library
 * @param seconds its length, or 0 for a photo
 * @param subject what the owner says that it shows, which counts over its name and title; or empty
 * @param marks what the owner has named in it
 */
@RegisterForReflection
public record MediaFile(String file, Kind kind, double seconds, String subject, List<Mark> marks) {
    public enum Kind implements Labelled {
        PHOTO,
        CLIP,
        MUSIC
    }

    public MediaFile {
        marks = marks == null ? List.of() : List.copyOf(marks);
    }

    public MediaFile(String file, Kind kind, double seconds, String subject) {
        this(file, kind, seconds, subject, List.of());
    }

    public MediaFile(String file, Kind kind, double seconds) {
        this(file, kind, seconds, "");
    }

    MediaFile showing(String words, List<Mark> named) {
        return new MediaFile(file, kind, seconds, words, named);
    }
}
