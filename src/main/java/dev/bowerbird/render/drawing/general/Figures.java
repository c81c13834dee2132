package dev.bowerbird.render.drawing.general;

import dev.bowerbird.render.drawing.canvas.Lettering;
import dev.bowerbird.render.drawing.canvas.Typesetter;
import dev.bowerbird.render.look.Colours;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Numerals in fixed cells, so that a changing number holds still. */
final class Figures {
    private static final String DIGITS = "0123456789";

    private final Map<Character, Lettering> glyphs = new HashMap<>();
    private final double size;

    Figures(Typesetter typesetter, double size) {
        this.size = size;
        for (char glyph : (DIGITS + ",. −%").toCharArray()) {
            glyphs.put(glyph, typesetter.line(String.valueOf(glyph), size));
        }
    }

    double width(String number) {
        return number.chars().mapToDouble(glyph -> cell((char) glyph)).sum();
    }

    /** Paints a reading in the cells of the final number, centred on the origin. Cells not yet reached hold dim zeros. */
    void paint(Graphics2D graphics, String reading, String last, Color colour) {
        String sign = last.startsWith("−") ? "−" : "";
        String digits = reading.replace("−", "");
        int unreached = last.length() - digits.length();
        String shown = sign + last.substring(sign.length(), unreached).replaceAll("\\d", "0") + digits;
        double left = -width(last) / 2;
        for (int i = 0; i < shown.length(); i++) {
            double cell = cell(last.charAt(i));
            boolean dim = i >= sign.length() && i < unreached;
            Lettering glyph = glyph(shown.charAt(i));
            AffineTransform before = graphics.getTransform();
            graphics.translate(left + cell / 2, 0);
            // Wide digits squeeze through a narrow cell on the way.
            graphics.scale(Math.min(1, cell / glyph.width()), 1);
            glyph.paint(graphics, 0, 0, dim ? Colours.faded(colour, 0.2) : colour);
            graphics.setTransform(before);
            left += cell;
        }
    }

    private double cell(char glyph) {
        double ink = glyph(glyph).width();
        return glyph == ' ' ? 0.2 * size : ink + (glyph == '1' ? 0.1 : 0.05) * size;
    }

    private Lettering glyph(char glyph) {
        return Objects.requireNonNull(glyphs.get(glyph));
    }
}
