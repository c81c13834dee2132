package dev.bowerbird.studio;

import dev.bowerbird.item.Credit;
import dev.bowerbird.library.MediaFile;
import dev.bowerbird.library.MemeFolder;
import dev.bowerbird.library.Shelf;
import dev.bowerbird.production.scenes.Picture;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The library's pictures and music, kept beyond the moment for which a {@link Shelf} is lent. */
record MediaShelf(List<MediaFile> files, Map<String, Credit> credits, Map<String, Path> paths) {
    static MediaShelf of(Shelf shelf) {
        List<String> names = shelf.media().stream().map(MediaFile::file).toList();
        return new MediaShelf(
                shelf.media(),
                names.stream().collect(Collectors.toMap(name -> name, shelf::credit)),
                names.stream().collect(Collectors.toMap(name -> name, shelf::path)));
    }

    List<Picture> pictures() {
        return files.stream()
                .filter(file -> file.kind() != MediaFile.Kind.MUSIC && !MemeFolder.holds(file.file()))
                .map(file -> new Picture(file, credit(file.file())))
                .toList();
    }

    Credit credit(String file) {
        return Objects.requireNonNull(credits.get(file));
    }

    Path path(String file) {
        return Objects.requireNonNull(paths.get(file));
    }
}
