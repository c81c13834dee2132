package dev.bowerbird.render.text;

import java.awt.Font;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The studio's bold sans, in any script. Threads may share it. */
public final class Typeface {
    private final FontRenderContext context = new FontRenderContext(null, true, true);
    private final Fonts fonts;
    private final Set<String> missing = new TreeSet<>();

    /** Characters of one font and one direction. */
    private record Stretch(int from, int to, Fonts.Face face, boolean rightToLeft) {}

    public Typeface(Path fontFolder) {
        this(fontFolder, Locale.ENGLISH);
    }

    public Typeface(Path fontFolder, Locale language) {
        this(new Fonts(fontFolder, language, null));
    }

    private Typeface(Fonts fonts) {
        this.fonts = fonts;
    }

    /**
     * A font of the owner's, with the studio's for the characters that it lacks. Throws {@link IOException}, with a
     * reason that is fit to show, when the file cannot be used.
     */
    public static Typeface withOwn(Path font, Path fontFolder, Locale language) throws IOException {
        return new Typeface(new Fonts(fontFolder, language, Fonts.own(font)));
    }

    /** One line of text, starting at x = 0 with its baseline at y = 0. */
    public Shape outline(String text, float size) {
        return shape(text, size, readsRightToLeft(text)).outline(0, text.length());
    }

    /** The characters met so far that no font has. They are left out, not drawn as boxes. */
    public synchronized Set<String> missingCharacters() {
        return Collections.unmodifiableSet(new TreeSet<>(missing));
    }

    public synchronized Optional<String> missingNote() {
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of("No font has these characters, so they are not shown: " + String.join(" ", missing));
    }

    static boolean readsRightToLeft(String text) {
        return !new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight();
    }

    /** @param rightToLeft the direction of the sentence that the line is part of */
    synchronized ShapedLine shape(String text, float size, boolean rightToLeft) {
        char[] characters = text.toCharArray();
        List<ShapedLine.Run> runs = new ArrayList<>();
        double left = 0;
        for (Stretch stretch : inVisualOrder(text, rightToLeft)) {
            int direction = stretch.rightToLeft ? Font.LAYOUT_RIGHT_TO_LEFT : Font.LAYOUT_LEFT_TO_RIGHT;
            GlyphVector glyphs = stretch.face
                    .font()
                    .deriveFont(size)
                    .layoutGlyphVector(context, characters, stretch.from, stretch.to, direction);
            runs.add(new ShapedLine.Run(glyphs, stretch.from, left, stretch.face.thickening() * size));
            left += glyphs.getGlyphPosition(glyphs.getNumGlyphs()).getX();
        }
        return new ShapedLine(runs, left);
    }

    private List<Stretch> inVisualOrder(String text, boolean rightToLeft) {
        Bidi bidi = new Bidi(text, rightToLeft ? Bidi.DIRECTION_RIGHT_TO_LEFT : Bidi.DIRECTION_LEFT_TO_RIGHT);
        List<Stretch> stretches = new ArrayList<>();
        List<Byte> levels = new ArrayList<>();
        for (int run = 0; run < bidi.getRunCount() && !text.isEmpty(); run++) {
            int level = bidi.getRunLevel(run);
            for (Stretch stretch : byFont(text, bidi.getRunStart(run), bidi.getRunLimit(run), level % 2 == 1)) {
                stretches.add(stretch);
                levels.add((byte) level);
            }
        }
        byte[] levelArray = new byte[levels.size()];
        for (int i = 0; i < levelArray.length; i++) {
            levelArray[i] = levels.get(i);
        }
        Stretch[] ordered = stretches.toArray(Stretch[]::new);
        if (ordered.length > 0) {
            Bidi.reorderVisually(levelArray, 0, ordered, 0, ordered.length);
        }
        return List.of(ordered);
    }

    private List<Stretch> byFont(String text, int from, int to, boolean rightToLeft) {
        List<Stretch> stretches = new ArrayList<>();
        for (int at = from; at < to; at = text.offsetByCodePoints(at, 1)) {
            int codePoint = text.codePointAt(at);
            int end = at + Character.charCount(codePoint);
            Stretch open = stretches.isEmpty() || stretches.getLast().to != at ? null : stretches.getLast();
            Optional<Fonts.Face> face =
                    open != null && clings(codePoint) && open.face.font().canDisplay(codePoint)
                            ? Optional.of(open.face)
                            : fonts.faceFor(codePoint);
            if (face.isEmpty()) {
                missing.add(Character.toString(codePoint));
            } else if (open != null && open.face.equals(face.get()) && !formsArrow(text, at)) {
                stretches.set(stretches.size() - 1, new Stretch(open.from, end, open.face, rightToLeft));
            } else {
                stretches.add(new Stretch(at, end, face.get(), rightToLeft));
            }
        }
        return stretches;
    }

    /** Inter would draw "->" as an arrow, unless its two halves are shaped apart. */
    private static boolean formsArrow(String text, int at) {
        return text.charAt(at) == '>' || text.charAt(at - 1) == '<';
    }

    /** Accents and joiners must be shaped together with the letter before them. */
    private static boolean clings(int codePoint) {
        int type = Character.getType(codePoint);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.FORMAT;
    }
}
