package dev.bowerbird.setup.channel;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.item.Brand;
import dev.bowerbird.studio.brand.BrandSettings;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes a channel's brand in {@code studio.yaml}, and keeps the file's comments. Every method blocks. */
@Singleton
public final class BrandEditor {
    /** The most that an upload of a font and a logo may hold. */
    public static final int MOST_MEGABYTES = 40;

    private static final String SECTION = Settings.Section.BRAND.label();
    private static final String KEPT = "brand";

    /** Where an upload waits, to be previewed, until it is saved or the next one replaces it. */
    private static final String WAITING = "data/brand";

    private static final int LONGEST_NAME = 60;

    public enum Role implements Labelled {
        FONT,
        LOGO
    }

    private final ChannelSetup setup;
    private final StudioFolder studio;
    private final Settings settings;
    private final Tools tools;

    public BrandEditor(ChannelSetup setup, StudioFolder studio, Settings settings, Tools tools) {
        this.setup = setup;
        this.studio = studio;
        this.settings = settings;
        this.tools = tools;
    }

    /** Takes in an upload without saving the brand, and gives the path by which a brand can name it. */
    public synchronized String receive(Channel channel, Role role, String name, Path upload) throws IOException {
        String folder = "%s/%s/%s".formatted(WAITING, channel.id(), role.label());
        String file = folder + "/" + plainName(name, role);
        try (Scratch trial = Scratch.create()) {
            WholeFiles.copy(upload, trial.resolve(file));
            BrandSettings.checkFiles(
                    new Brand(role == Role.FONT ? file : null, null, null, role == Role.LOGO ? file : null, null, null),
                    trial.folder(),
                    tools);
        }
        try (Stream<Path> earlier =
                Files.list(Files.createDirectories(studio.root().resolve(folder)))) {
            for (Path old : earlier.toList()) {
                Files.delete(old);
            }
        }
        WholeFiles.copy(upload, studio.root().resolve(file));
        return file;
    }

    /** A brand that came over the network, tidied. It may name only uploads, the brand folder, and the files that it has. */
    public Brand admit(Channel channel, Brand typed) {
        Brand brand = BrandSettings.tidy(typed);
        for (String file : brand.media().toList()) {
            boolean inFolder = file.matches("(?:%s|%s)(?:/[^./\\\\\\p{Cc}][^/\\\\\\p{Cc}]*)+".formatted(KEPT, WAITING));
            if (!inFolder && BrandSettings.of(settings, channel).media().noneMatch(file::equals)) {
                throw new BadInputException(
                        "\"%.80s\" is not in the studio's brand folder. Upload the file instead.".formatted(file));
            }
        }
        return brand;
    }

    /** Replaces the whole brand, and gives it as it was saved. */
    public synchronized Brand save(Channel channel, Brand typed) throws IOException {
        Brand admitted = admit(channel, typed);
        BrandSettings.checkFiles(admitted, studio.root(), tools);
        for (String file : admitted.media().toList()) {
            if (!kept(channel, file).equals(file)) {
                WholeFiles.copy(studio.root().resolve(file), studio.root().resolve(kept(channel, file)));
            }
        }
        Brand brand = admitted.withMedia(file -> kept(channel, file));
        setup.edit(channel, editor -> write(editor, brand), draft -> {
            if (!BrandSettings.of(draft, channel).equals(brand)) {
                throw new RefusedException(
                        "studio.yaml is laid out in a way that cannot be edited safely. Change brand there by hand.");
            }
        });
        return brand;
    }

    private static void write(ChannelEditor editor, Brand brand) {
        put(editor, "font", brand.font());
        put(editor, "accent", brand.accent());
        put(editor, "background", brand.background());
        put(editor, "logo", brand.logo());
        put(editor, "closing", brand.closing());
        put(editor, "footer", brand.footer());
    }

    private static void put(ChannelEditor editor, String key, @Nullable String value) {
        if (value == null) {
            editor.remove(SECTION, key::equalsIgnoreCase);
        } else {
            editor.put(SECTION, key::equalsIgnoreCase, key, YamlText.quoted(value));
        }
    }

    private static String kept(Channel channel, String file) {
        return file.startsWith(WAITING + "/")
                ? "%s/%s/%s".formatted(KEPT, channel.id(), Path.of(file).getFileName())
                : file;
    }

    private static String plainName(String name, Role role) {
        String plain = name.replaceFirst("^.*[/\\\\]", "").replaceAll("[^A-Za-z0-9._-]+", "-");
        String end = plain.substring(Math.max(0, plain.length() - LONGEST_NAME));
        return end.matches("[A-Za-z0-9].*") ? end : role.label() + end.replaceFirst("^-", "");
    }
}
