package dev.bowerbird.setup;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.FolderLock;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Steering;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WholeFiles;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads and saves a channel's steering text. Every method blocks. */
@Singleton
public class SteeringEditor {
    /** Comments do not count toward the limit, but they have one too. */
    public static final int LONGEST_WITH_COMMENTS = 7000;

    /**
     * A channel's steering text, as it was written.
     *
     * @param file where it is kept, within the studio folder
     * @param version changes with the text; a save names the one that it started from
     * @param characters those that models are shown, which leaves out comments
     * @param sharedWith the other channels that this file steers
     */
    @RegisterForReflection
    public record SteeringText(
            String channel,
            String file,
            String text,
            String version,
            int characters,
            int limit,
            List<String> sharedWith) {}

    /** Someone else saved in between. */
    public static final class ChangedException extends RefusedException {
        ChangedException() {
            super(
                    "The steering text was changed after you opened it, so yours was not saved. Read the newer one, then save again.");
        }
    }

    private final StudioFolder studio;
    private final Settings settings;

    public SteeringEditor(StudioFolder studio, Settings settings) {
        this.studio = studio;
        this.settings = settings;
    }

    public SteeringText read(Channel channel) throws IOException {
        Path file = Steering.fileOf(studio, channel);
        String text = Steering.asWritten(file);
        List<String> others = settings.channels().stream()
                .filter(other -> !other.id().equals(channel.id())
                        && Steering.fileOf(studio, other).equals(file))
                .map(Channel::id)
                .toList();
        return new SteeringText(
                channel.id(),
                studio.root().relativize(file).toString(),
                text,
                Hashes.of(text).substring(0, 16),
                Steering.withoutComments(text).length(),
                Steering.LONGEST,
                others);
    }

    /** A channel that shared its file gets one of its own, so that the others keep their text. */
    public SteeringText save(Channel channel, String typed, String version) throws IOException {
        try (var _ = FolderLock.take(studio, "steering")) {
            String text = normalised(typed);
            checkLength(text);
            SteeringText present = read(channel);
            if (text.equals(present.text())) {
                return present;
            }
            if (!present.version().equals(version)) {
                throw new ChangedException();
            }
            Path file = present.sharedWith().isEmpty()
                    ? Steering.fileOf(studio, channel)
                    : Steering.ownFile(studio, channel);
            // The file may be a link into the owner's notes.
            WholeFiles.write(Files.exists(file) ? file.toRealPath() : file, text);
            return read(channel);
        }
    }

    private static String normalised(String typed) {
        String text = typed.replaceAll("\\R", "\n")
                .replaceAll("[\\p{Cc}\\p{Cs}\\uFEFF&&[^\\n\\t]]", "")
                .stripTrailing();
        return text.isEmpty() ? text : text + "\n";
    }

    private static void checkLength(String text) {
        int counted = Steering.withoutComments(text).length();
        if (counted > Steering.LONGEST) {
            throw new BadInputException(
                    "The text has %d characters, and models are shown at most %d. Cut %d, then save again."
                            .formatted(counted, Steering.LONGEST, counted - Steering.LONGEST));
        }
        if (text.length() > LONGEST_WITH_COMMENTS) {
            throw new BadInputException("With its comments the text has %d characters. Shorten them, to %d in all."
                    .formatted(text.length(), LONGEST_WITH_COMMENTS));
        }
    }
}
