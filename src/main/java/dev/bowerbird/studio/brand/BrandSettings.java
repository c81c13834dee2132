package dev.bowerbird.studio.brand;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Tools;
import dev.bowerbird.item.Brand;
import dev.bowerbird.render.look.BrandColours;
import dev.bowerbird.render.picture.Logo;
import dev.bowerbird.render.script.Script;
import dev.bowerbird.render.text.Typeface;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a channel's {@code brand}. Its files are relative to the studio folder. */
public final class BrandSettings {
    public static final int LONGEST_CLOSING = 80;

    /** This leaves most of a description's 5,000 bytes to the credits. */
    public static final int MOST_FOOTER_BYTES = 1500;

    /** Colours are nodes, since YAML reads #ffcc00 as a comment and 001122 as a number. */
    @RegisterForReflection
    record Entry(
            @Nullable String font,
            @Nullable JsonNode accent,
            @Nullable JsonNode background,
            @Nullable String logo,
            @Nullable String closing,
            @Nullable String footer) {}

    private BrandSettings() {}

    /** Blocks. */
    public static Brand of(Settings settings, Channel channel) {
        return settings.section(channel, Settings.Section.BRAND, Entry.class)
                .map(entry -> tidy(new Brand(
                        entry.font(),
                        quoted("accent", entry.accent()),
                        quoted("background", entry.background()),
                        entry.logo(),
                        entry.closing(),
                        entry.footer())))
                .orElse(Brand.NONE);
    }

    /** With blanks left out and colours spelled one way. Throws {@link BadInputException} for what cannot be used. */
    public static Brand tidy(Brand typed) {
        String closing = given(typed.closing()).map(BrandSettings::closing).orElse(null);
        return new Brand(
                given(typed.font()).orElse(null),
                colour("accent", typed.accent()),
                colour("background", typed.background()),
                given(typed.logo()).orElse(null),
                closing,
                given(typed.footer()).map(BrandSettings::footer).orElse(null));
    }

    /** Opens the font and the logo, and throws {@link BadInputException} if either cannot be used. Blocks. */
    public static void checkFiles(Brand brand, Path folder, Tools tools) {
        if (brand.font() != null) {
            try {
                Typeface.withOwn(folder.resolve(brand.font()), tools.fonts(), Locale.ENGLISH);
            } catch (IOException | InvalidPathException e) {
                throw unusable("font", brand.font(), e);
            }
        }
        if (brand.logo() != null) {
            try {
                Logo.read(folder.resolve(brand.logo()));
            } catch (IOException | InvalidPathException e) {
                throw unusable("logo", brand.logo(), e);
            }
        }
    }

    private static BadInputException unusable(String role, String file, Exception cause) {
        return new BadInputException(
                "The brand's %s %s cannot be used: %s. Choose another file."
                        .formatted(role, file.replaceFirst("^data/.*/", ""), cause.getMessage()),
                cause);
    }

    private static @Nullable String quoted(String name, @Nullable JsonNode colour) {
        if (colour != null && !colour.isTextual()) {
            throw new BadInputException(
                    "In studio.yaml, put the brand's %s in quotes, as in %s: \"#ffcc00\".".formatted(name, name));
        }
        return colour == null ? null : colour.asText();
    }

    private static @Nullable String colour(String name, @Nullable String typed) {
        return given(typed)
                .map(text -> BrandColours.hex(BrandColours.parse(name, text)))
                .orElse(null);
    }

    private static String closing(String typed) {
        String line = typed.replaceAll("[\\p{Z}\\p{Cc}]+", " ").strip();
        int length = line.codePointCount(0, line.length());
        if (length > LONGEST_CLOSING) {
            throw new BadInputException(
                    "The closing line has %d characters. Shorten it to %d.".formatted(length, LONGEST_CLOSING));
        }
        if (Script.words(line, Locale.ENGLISH).isEmpty()) {
            throw new BadInputException(
                    "The closing line has no words that a voice can say. An address belongs in the footer.");
        }
        return line;
    }

    private static String footer(String typed) {
        String text = typed.replaceAll("\\R", "\n").replaceAll("[\\p{Cc}&&[^\\n]]", " ");
        int bytes = text.getBytes(StandardCharsets.UTF_8).length;
        if (bytes > MOST_FOOTER_BYTES) {
            throw new BadInputException("The footer has %d bytes. Shorten it to %d, so that the credits fit beside it."
                    .formatted(bytes, MOST_FOOTER_BYTES));
        }
        return text;
    }

    private static Optional<String> given(@Nullable String typed) {
        return Optional.ofNullable(typed).map(String::strip).filter(text -> !text.isEmpty());
    }
}
