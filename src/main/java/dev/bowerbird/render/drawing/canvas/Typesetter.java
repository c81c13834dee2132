package dev.bowerbird.render.drawing.canvas;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.render.text.Typeface;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets text to fit a space. */
public final class Typesetter {
    private static final int LONGEST_LABEL = 200;

    private final Typeface typeface;

    public Typesetter(Typeface typeface) {
        this.typeface = typeface;
    }

    public Lettering line(String text, double size) {
        if (text.isBlank()) {
            return Lettering.none();
        }
        Shape outline = typeface.outline(text.strip(), (float) size);
        Rectangle2D ink = outline.getBounds2D();
        if (ink.isEmpty()) {
            return Lettering.none();
        }
        double baseline = size * (Lettering.LINE_HEIGHT + Lettering.CAP_HEIGHT) / 2;
        Shape placed =
                AffineTransform.getTranslateInstance(-ink.getX(), baseline).createTransformedShape(outline);
        return new Lettering(placed, ink.getWidth(), size * Lettering.LINE_HEIGHT);
    }

    /** Centred lines, at most {@code size} large, wrapped only where that lets them be clearly larger. */
    public Lettering fit(@Nullable String text, double size, double maxWidth, double maxHeight) {
        return fit(text, size, maxWidth, maxHeight, 0.5);
    }

    /** As {@link #fit}, with the lines starting at the same side. */
    public Lettering fitLeft(@Nullable String text, double size, double maxWidth, double maxHeight) {
        return fit(text, size, maxWidth, maxHeight, 0);
    }

    private Lettering fit(@Nullable String text, double size, double maxWidth, double maxHeight, double alignment) {
        String tidy = text == null ? "" : text.replaceAll("[\\s\\p{Cc}]+", " ").strip();
        if (tidy.length() > LONGEST_LABEL) {
            throw new BadInputException("The drawing's text \"%s…\" has %d characters. Shorten it to %d or fewer."
                    .formatted(tidy.substring(0, 30), tidy.length(), LONGEST_LABEL));
        }
        Lettering single = line(tidy, size);
        Lettering best = single.shrunkTo(maxWidth, maxHeight);
        for (int count = 2; count <= 4 && best.width() < single.width(); count++) {
            List<String> lines = split(tidy, count);
            Lettering wrapped = stack(lines, size, alignment).shrunkTo(maxWidth, maxHeight);
            if (wrapped.height() / lines.size() < 1.12 * best.height() / (count - 1)) {
                break;
            }
            best = wrapped;
        }
        return best;
    }

    /** Breaks at the allowed places that are nearest to equal shares. */
    private static List<String> split(String text, int count) {
        BreakIterator breaks = BreakIterator.getLineInstance(ULocale.ROOT);
        breaks.setText(text);
        List<String> lines = new ArrayList<>();
        int start = 0;
        for (int left = count; left > 0 && start < text.length(); left--) {
            int ideal = start + Math.max(1, (text.length() - start) / left);
            int after = breaks.following(ideal - 1);
            int before = breaks.preceding(ideal);
            int end = left > 1 && before > start && ideal - before < after - ideal ? before : after;
            lines.add(text.substring(start, end));
            start = end;
        }
        return lines;
    }

    private Lettering stack(List<String> texts, double size, double alignment) {
        List<Lettering> lines = texts.stream().map(text -> line(text, size)).toList();
        double width = lines.stream().mapToDouble(Lettering::width).max().orElse(0);
        Path2D block = new Path2D.Float();
        double top = 0;
        for (Lettering line : lines) {
            AffineTransform place = AffineTransform.getTranslateInstance(alignment * (width - line.width()), top);
            block.append(line.shape().getPathIterator(place), false);
            top += line.height();
        }
        return new Lettering(block, width, top);
    }
}
