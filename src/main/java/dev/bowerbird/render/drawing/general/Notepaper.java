package dev.bowerbird.render.drawing.general;

import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Lettering;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.look.Colours;
import dev.bowerbird.render.look.Look;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.RoundRectangle2D;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;

/** The sheet on which the owner's own words are shown: ink on paper, taped up, with a highlighter for what is stressed. */
final class Notepaper {
    /** The words are this much smaller than a poster's, which leaves the sheet its margins within the same room. */
    static final double SCALE = 0.84;

    private static final double MARGIN = 56;
    private static final double HALF_WIDTH = 410;
    private static final double CORNER = 14;
    private static final double STROKE_SECONDS = 0.3;
    private static final Color PAPER = new Color(0xFBF7EC);
    private static final Color INK = new Color(0x17161F);
    private static final Color PENCIL = new Color(0xB9B4A8);

    private final Look look;
    private final double tilt;

    Notepaper(Look look, int seed) {
        this.look = look;
        tilt = Math.toRadians(seed % 2 == 0 ? 1.2 : -1.2);
    }

    /** Leaves the graphics tilted as the sheet is. */
    void paintSheet(Graphics2D graphics, KineticPage page) {
        DoubleSummaryStatistics edges = page.words().stream()
                .flatMapToDouble(word -> DoubleStream.of(-0.5, 0.5)
                        .map(side -> word.y() + side * word.lettering().height()))
                .summaryStatistics();
        double top = edges.getMin() - MARGIN;
        double height = edges.getMax() - edges.getMin() + 2 * MARGIN;
        double left = Stage.CENTRE_X - HALF_WIDTH;
        graphics.rotate(tilt, Stage.CENTRE_X, top + height / 2);
        Color shadow = Colours.faded(Color.BLACK, 0.3);
        Pen.fill(
                graphics,
                new RoundRectangle2D.Double(left + 10, top + 14, 2 * HALF_WIDTH, height, CORNER, CORNER),
                shadow);
        Pen.fill(graphics, new RoundRectangle2D.Double(left, top, 2 * HALF_WIDTH, height, CORNER, CORNER), PAPER);
        Shape tape = Pen.polygon(-100, -16, 104, -24, 100, 26, -104, 32);
        Pen.fill(
                graphics,
                AffineTransform.getTranslateInstance(Stage.CENTRE_X, top).createTransformedShape(tape),
                Colours.faded(look.second(), 0.85));
    }

    /** @param age the seconds since the word was due; below zero it waits in pencil */
    void paintWord(Graphics2D graphics, KineticPage.Placed placed, double age) {
        Lettering word = placed.lettering();
        if (placed.word().stressed() && age > 0) {
            double overhang = 0.1 * word.height();
            double length = (word.width() + 2 * overhang) * Ease.out(age / STROKE_SECONDS);
            Shape stroke = new RoundRectangle2D.Double(
                    placed.x() - word.width() / 2 - overhang,
                    placed.y() - 0.38 * word.height(),
                    length,
                    0.8 * word.height(),
                    overhang,
                    overhang);
            Pen.fill(graphics, stroke, look.accent());
        }
        word.paintFlat(graphics, placed.x(), placed.y(), Colours.mix(PENCIL, INK, 2 * age / STROKE_SECONDS));
    }
}
