package dev.bowerbird.studio.own;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Draft;
import dev.bowerbird.item.Line;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A script that the owner wrote, one line for each scene.
 *
 * @param title empty when they gave none
 * @param language a BCP 47 tag
 * @param notes what they should know of how it was read
 */
@RegisterForReflection
public record OwnScript(String title, String language, List<String> lines, List<String> notes) {
    /** The name under which the owner is recorded as a writer. */
    static final String OWNER = "owner";

    private static final int LONGEST_TITLE = 100;

    public OwnScript {
        lines = List.copyOf(lines);
        notes = List.copyOf(notes);
    }

    /** Equal for the same words, however they were laid out. */
    public String key() {
        return "script %.12s".formatted(Hashes.of(title + "\n" + String.join(" ", lines)));
    }

    /** Its title or, failing that, its first words. */
    public String subject() {
        return Excerpts.head(title.isEmpty() ? lines.getFirst().replaceFirst("[.。]$", "") : title, LONGEST_TITLE);
    }

    /** Keeps it where its item can find it, and gives the name that the idea has as its source. Blocks. */
    public String storeIn(MediaStore media) throws IOException {
        try (Scratch scratch = Scratch.create()) {
            return media.put(Files.writeString(scratch.resolve("script.json"), Json.write(this)));
        }
    }

    static OwnScript storedIn(MediaStore media, String name) {
        try {
            return Json.read(Files.readString(media.path(name)), OwnScript.class);
        } catch (IOException e) {
            throw new WorkFailedException(
                    "Your script is gone from the studio's data folder. Reject this video, and send it again.", e);
        }
    }

    Draft draft() {
        List<Line> spoken = IntStream.range(0, lines.size())
                .mapToObj(index -> new Line(roleAt(index), lines.get(index), List.of(), null))
                .toList();
        return new Draft(subject(), Category.OWN_SCRIPT.label(), spoken);
    }

    private Line.Role roleAt(int index) {
        if (index == 0) {
            return Line.Role.HOOK;
        }
        return index == lines.size() - 1 ? Line.Role.PAYOFF : Line.Role.BEAT;
    }
}
