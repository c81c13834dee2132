package dev.bowerbird.render.text;

import dev.bowerbird.render.script.Word;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/**
 * Words set on balanced lines and placed in the safe zone, in design units.
 *
 * @param words the outline of each word
 * @param baselines the baseline of each word
 */
record TextBlock(List<Shape> words, List<Double> baselines, float size, int lineCount) {

    private static final double LINE_HEIGHT = 1.16;

    /** Below the baseline, as a share of the size. */
    private static final double DESCENT = 0.22;

    /**
     * The room for a block. It is shrunk until it fits.
     *
     * @param margin kept free on every side, for an outline or a plate
     */
    record Slot(Span span, double top, double height, double margin, float size, int maxLines) {
        double width() {
            return span.width() - 2 * margin;
        }

        Rectangle2D bounds() {
            return span.band(top, height);
        }

        /** The safe zone is off centre, so a wider line has to sit left of the middle. */
        double centredWidth() {
            return span.anchor() == span.left() ? width() : 2 * (span.right() - span.anchor() - margin);
        }
    }

    static TextBlock set(Typeface typeface, List<Word> words, Slot slot, boolean rightToLeft) {
        Wrapping wrapping = Wrapping.of(typeface, words, slot, rightToLeft);
        float size = wrapping.size();
        double width = wrapping.width();
        double centre = Math.min(
                Math.max(slot.span.anchor(), slot.span.left() + slot.margin + width / 2),
                slot.span.right() - slot.margin - width / 2);
        List<Shape> shapes = new ArrayList<>();
        List<Double> baselines = new ArrayList<>();
        double pitch = size * LINE_HEIGHT;
        double baseline = slot.top + (slot.height - pitch * wrapping.lines().size()) / 2 - DESCENT * size;
        double inkBottom = Double.NEGATIVE_INFINITY;
        for (List<Word> line : wrapping.lines()) {
            ShapedLine shaped = typeface.shape(Word.join(line), size, rightToLeft);
            List<Shape> outlines = outlines(shaped, line);
            // Stacked marks, as in Thai or Hindi, need more room than the usual line height gives.
            baseline = Math.max(
                    baseline + pitch, inkBottom - union(outlines).getBounds2D().getMinY() + 0.06 * size);
            inkBottom = baseline + union(outlines).getBounds2D().getMaxY();
            for (Shape outline : outlines) {
                shapes.add(AffineTransform.getTranslateInstance(centre - shaped.width() / 2, baseline)
                        .createTransformedShape(outline));
                baselines.add(baseline);
            }
        }
        return new TextBlock(shapes, baselines, size, wrapping.lines().size()).squeezedInto(slot);
    }

    static double height(float size, int lines) {
        return size * LINE_HEIGHT * lines;
    }

    Shape outline() {
        return union(words);
    }

    /** The last word on fitting is had by the ink itself. */
    private TextBlock squeezedInto(Slot slot) {
        Rectangle2D ink = outline().getBounds2D();
        if (ink.isEmpty()) {
            return this;
        }
        double room = slot.height - 2 * slot.margin;
        double scale = Math.min(1, Math.min(room / ink.getHeight(), slot.width() / ink.getWidth()));
        double left = Math.max(
                slot.span.left() + slot.margin,
                Math.min(
                        ink.getCenterX() - ink.getWidth() * scale / 2,
                        slot.span.right() - slot.margin - ink.getWidth() * scale));
        double top = Math.max(
                slot.top + slot.margin, Math.min(ink.getY(), slot.top + slot.margin + room - ink.getHeight() * scale));
        AffineTransform move =
                new AffineTransform(scale, 0, 0, scale, left - ink.getX() * scale, top - ink.getY() * scale);
        return new TextBlock(
                words.stream().map(move::createTransformedShape).toList(),
                baselines.stream().map(y -> y * scale + move.getTranslateY()).toList(),
                (float) (size * scale),
                lineCount);
    }

    private static List<Shape> outlines(ShapedLine shaped, List<Word> line) {
        List<Shape> outlines = new ArrayList<>();
        int from = 0;
        for (Word word : line) {
            outlines.add(shaped.outline(from, from + word.shown().length()));
            from += word.shown().length() + (word.spaceAfter() ? 1 : 0);
        }
        return outlines;
    }

    private static Shape union(List<Shape> shapes) {
        Path2D union = new Path2D.Float();
        shapes.forEach(shape -> union.append(shape, false));
        return union;
    }
}
