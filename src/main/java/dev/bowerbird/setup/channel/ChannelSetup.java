package dev.bowerbird.setup.channel;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.FolderLock;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Resources;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Steering;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.signals.SignalSettings;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sets up or changes one channel. Nothing is written until every answer is in and the result has been read back. */
@Singleton
public final class ChannelSetup {
    /** The channel as it now is, and the file that steers it. */
    public record Result(Channel channel, Set<Preset> formats, boolean wikipedia, Path steering) {}

    private final StudioFolder studio;
    private final Settings present;

    public ChannelSetup(StudioFolder studio) {
        this.studio = studio;
        // Without the environment, whose overrides are not the file's to keep.
        this.present = new Settings(studio, Map.of());
    }

    /** Whether the settings are other than those that a new studio starts with. Blocks. */
    public boolean begun() throws IOException {
        return Files.exists(studio.settings())
                && !Files.readString(studio.settings()).equals(Resources.text("studio/studio.yaml"));
    }

    /** As the file has them, without the environment. Blocks. */
    public ChannelAnswers answersOf(Channel channel) {
        Channel written = present.channel(channel.id());
        return ChannelAnswers.of(written, SignalSettings.of(present, written), Preset.of(present, written));
    }

    /** Blocks. */
    public Channel change(Channel channel, ChannelAnswers answers) throws IOException {
        return run(channel.id(), answers, Interview.silent()).channel();
    }

    /** "Night Sky" becomes night-sky. Blocks. */
    public synchronized Channel add(String name, ChannelAnswers answers) throws IOException {
        String id = Answers.line(name).toLowerCase(Locale.ROOT).replace(' ', '-');
        if (id.isEmpty()) {
            throw new BadInputException("The channel needs a short name, such as night-sky.");
        }
        if (present.channels().stream().anyMatch(channel -> channel.id().equals(id))) {
            throw new RefusedException("There already is a channel \"%s\". Choose another name.".formatted(id));
        }
        return run(id, answers, Interview.silent()).channel();
    }

    /** In a new studio, the channel that is named becomes the only one. */
    public synchronized Result run(@Nullable String channelId, ChannelAnswers known, Interview interview)
            throws IOException {
        // First, so that a mistake in the file is reported under the file's own name.
        present.channels().forEach(channel -> SignalSettings.of(present, channel));
        String firstId = present.channel(null).id();
        String id = channelId == null ? firstId : channelId.strip().toLowerCase(Locale.ROOT);
        String shipped = Resources.text("studio/studio.yaml");
        boolean fresh = !Files.exists(studio.settings());
        String original = fresh
                ? shipped.replace("- id: " + ChannelEditor.DEFAULT_ID, "- id: " + YamlText.quoted(id))
                : Files.readString(studio.settings());
        boolean added = !fresh
                && present.channels().stream().noneMatch(channel -> channel.id().equals(id));

        ChannelEditor editor = new ChannelEditor(original.replace("\uFEFF", "").replace("\r\n", "\n"), id, shipped);
        Draft before = Draft.of(editor.text(), id);
        new Questions(known, interview, editor).ask(before.channel(), before.signals(), before.formats());
        Draft after = Draft.of(editor.text(), id);

        studio.create();
        save(
                fresh ? shipped : original,
                original.contains("\r\n") ? editor.text().replace("\n", "\r\n") : editor.text());
        Path own = Steering.ownFile(studio, after.channel());
        Path steering = added || Files.exists(own) ? own : studio.root().resolve("steering.md");
        if (steering.equals(own) || fresh || id.equals(firstId)) {
            steer(steering, before.channel(), after.channel());
        }
        return new Result(
                after.channel(),
                after.formats(),
                after.signals().sensesOnThisDay() || after.signals().sensesPageViews(),
                steering);
    }

    /** Saves a change to a channel's text, unless the check throws at the settings that would come of it. */
    synchronized void edit(Channel channel, Consumer<ChannelEditor> change, Consumer<Settings> check)
            throws IOException {
        String original = Files.readString(studio.create().settings());
        ChannelEditor editor = new ChannelEditor(
                original.replace("\uFEFF", "").replace("\r\n", "\n"),
                channel.id(),
                Resources.text("studio/studio.yaml"));
        change.accept(editor);
        try (Scratch scratch = Scratch.create()) {
            StudioFolder trial = new StudioFolder(scratch.folder());
            Files.writeString(trial.settings(), editor.text());
            check.accept(new Settings(trial, Map.of()));
        }
        save(original, original.contains("\r\n") ? editor.text().replace("\n", "\r\n") : editor.text());
    }

    /** Settings as they would be read, tried out in a folder of their own. */
    private record Draft(Channel channel, SignalSettings signals, Set<Preset> formats) {
        static Draft of(String text, String id) throws IOException {
            try (Scratch scratch = Scratch.create()) {
                StudioFolder trial = new StudioFolder(scratch.folder());
                Files.writeString(trial.settings(), text);
                Settings settings = new Settings(trial, Map.of());
                Channel channel = settings.channel(id);
                return new Draft(channel, SignalSettings.of(settings, channel), Preset.of(settings, channel));
            }
        }
    }

    /** The file may be a link, or closed to other users. */
    private void save(String startedFrom, String text) throws IOException {
        try (var _ = FolderLock.take(studio, "settings")) {
            Path file = studio.settings().toRealPath();
            String stored = Files.readString(file);
            if (text.equals(stored)) {
                return;
            }
            if (!startedFrom.equals(stored)) {
                throw new RefusedException("studio.yaml was changed meanwhile, so nothing was saved. Try again.");
            }
            var permissions = Files.getPosixFilePermissions(file);
            WholeFiles.write(file, text);
            Files.setPosixFilePermissions(file, permissions);
        }
    }

    /** Only a file that the owner has not touched is replaced. */
    private static void steer(Path file, Channel before, Channel after) throws IOException {
        String text = Files.exists(file) ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8) : "";
        if (text.isBlank() || text.equals(Resources.text("studio/steering.md")) || text.equals(firstSteering(before))) {
            WholeFiles.write(file, firstSteering(after));
        }
    }

    private static String firstSteering(Channel channel) throws IOException {
        return Resources.text("studio/first-steering.md")
                .replace("{language}", Locale.forLanguageTag(channel.language()).getDisplayName(Locale.ENGLISH))
                .replace("{niche}", channel.niche().isEmpty() ? "whatever its library holds" : channel.niche());
    }
}
