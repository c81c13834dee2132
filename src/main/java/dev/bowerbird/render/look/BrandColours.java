package dev.bowerbird.render.look;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.Brand;
import java.awt.Color;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A brand's colours as they are shown: as given, or of the same hue and only as much lighter or darker as text needs. */
public final class BrandColours {
    private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{3}|\\p{XDigit}{6})");

    /** For 4.5 to 1 against the dark edge of a caption, and against a headline's plate over a white picture. */
    private static final double DARKEST_ACCENT = 0.27;

    private static final double LIGHTEST_BACKGROUND = 0.09;

    /** Any darker, and the backdrop could not be seen to move. */
    private static final double DARKEST_BACKGROUND = 0.03;

    /** What WCAG asks for large text, such as the accented words of a drawing. */
    private static final double LARGE_TEXT_CONTRAST = 3;

    private static final double FLARE = 0.05;
    private static final double DEEP = 0.006;

    private BrandColours() {}

    /** Takes "#ffcc00" or "#fc0", in either letter case and with or without the "#". */
    public static Color parse(String subject, String typed) {
        Matcher hex = HEX.matcher(typed.strip());
        if (!hex.matches()) {
            throw new BadInputException(
                    "The brand's %s is \"%.40s\". Give a colour such as \"#ffcc00\".".formatted(subject, typed));
        }
        String digits = hex.group(1);
        return new Color(
                Integer.parseInt(digits.length() == 3 ? digits.replaceAll("\\p{XDigit}", "$0$0") : digits, 16));
    }

    public static String hex(Color colour) {
        return "#%06x".formatted(colour.getRGB() & 0xFFFFFF);
    }

    /** Tells of each colour that had to be changed. */
    public static Look over(Look look, Brand brand, Consumer<String> notes) {
        Color accent = brand.accent() == null ? look.accent() : accent(parse("accent", brand.accent()), notes);
        Color second = brand.accent() == null ? look.second() : Colours.at(Colours.turned(accent, 32, 1), 0.52);
        double lightest =
                Math.min(LIGHTEST_BACKGROUND, (Colours.luminance(accent) + FLARE) / LARGE_TEXT_CONTRAST - FLARE);
        if (brand.background() == null) {
            return new Look(look.deep(), within(look.glow(), lightest), accent, second, look.seed());
        }
        Color given = parse("background", brand.background());
        Color glow = within(given, lightest);
        if (Colours.luminance(given) > lightest) {
            notes.accept("The brand's background %s is shown darker, as %s, so that text on it can be read."
                    .formatted(hex(given), hex(glow)));
        } else if (!glow.equals(given)) {
            notes.accept("The brand's background %s is lit up to %s in places, so that the picture is not black."
                    .formatted(hex(given), hex(glow)));
        }
        return new Look(Colours.at(given, DEEP), glow, accent, second, look.seed());
    }

    private static Color accent(Color given, Consumer<String> notes) {
        if (Colours.luminance(given) >= DARKEST_ACCENT) {
            return given;
        }
        // A little more, as the search for a luminance stops just short of it.
        Color lighter = Colours.at(given, DARKEST_ACCENT + 0.01);
        notes.accept("The brand's accent %s is shown lighter, as %s, so that captions keep a contrast of 4.5 to 1."
                .formatted(hex(given), hex(lighter)));
        return lighter;
    }

    private static Color within(Color background, double lightest) {
        double luminance = Colours.luminance(background);
        double allowed = Math.clamp(luminance, DARKEST_BACKGROUND, lightest);
        return allowed == luminance ? background : Colours.at(background, allowed);
    }
}
