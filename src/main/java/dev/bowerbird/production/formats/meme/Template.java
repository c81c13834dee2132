package dev.bowerbird.production.formats.meme;

import dev.bowerbird.item.Credit;
import dev.bowerbird.item.Region;
import dev.bowerbird.library.BoxesFile;
import dev.bowerbird.library.MediaFile;
import dev.bowerbird.library.MemeFolder;
import dev.bowerbird.library.Shelf;
import dev.bowerbird.library.TextBox;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A picture from the owner's folder, and where its texts go.
 *
 * @param file its path within the library
 * @param about what it shows or means
 * @param boxes in the order in which they are read
 */
record Template(String file, String about, Credit credit, List<TextBox> boxes) {
    static final List<TextBox> TOP_AND_BOTTOM = List.of(
            new TextBox("the set-up, at the top", new Region(0.04, 0.03, 0.92, 0.22)),
            new TextBox("the punchline, at the bottom", new Region(0.04, 0.75, 0.92, 0.22)));

    /** Every usable picture in the folder. Throws {@link BadInputException} when a list of boxes cannot be understood. */
    static List<Template> on(Shelf shelf) {
        Map<Path, Map<String, List<TextBox>>> byFolder = new HashMap<>();
        return shelf.media().stream()
                .filter(media -> media.kind() == MediaFile.Kind.PHOTO && MemeFolder.holds(media.file()))
                .map(media -> {
                    Path path = shelf.path(media.file());
                    String name = BoxesFile.nameOf(path.getFileName().toString());
                    List<TextBox> boxes = byFolder.computeIfAbsent(path.getParent(), BoxesFile::in)
                            .getOrDefault(name, TOP_AND_BOTTOM);
                    String about = Stream.of(
                                    media.subject(), shelf.credit(media.file()).title(), name)
                            .filter(words -> !words.isBlank())
                            .findFirst()
                            .orElse("");
                    return new Template(media.file(), about, shelf.credit(media.file()), boxes);
                })
                .toList();
    }
}
