package dev.bowerbird.render.drawing.general;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Heard;
import dev.bowerbird.render.drawing.canvas.Lettering;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.drawing.canvas.Tag;
import dev.bowerbird.render.drawing.canvas.Typesetter;
import dev.bowerbird.render.look.Colours;
import dev.bowerbird.render.look.Look;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Amounts as bars that grow from zero and to scale, each under its name and value. */
public final class BarsScene implements Animation {
    private static final double LEFT = 96;
    private static final double LENGTH = Stage.WIDTH - 2 * LEFT;
    private static final double TEXT_WIDTH = Stage.TEXT_RIGHT - 4 - LEFT;
    private static final double CORNER = 22;

    private record Row(Lettering name, Lettering shown) {}

    private final Amounts amounts;
    private final @Nullable Spotlight spotlight;
    private final Tag title;
    private final List<Row> rows = new ArrayList<>();
    private final double pitch;
    private final double textHeight;

    /** Each amount has a colour of its own. */
    public BarsScene(Drawing.Comparison comparison, Typesetter typesetter, Look look) {
        this(Amounts.of(comparison.amounts(), Drawing.Comparison.MOST, look), null, comparison.label(), typesetter);
    }

    /** All share one colour, but for the one that is spoken of. */
    public BarsScene(Drawing.Chart chart, Heard heard, Typesetter typesetter, Look look) {
        this(
                Amounts.of(
                        chart.points().stream()
                                .map(point -> new Drawing.Amount(point.name(), point.value(), point.shown()))
                                .toList(),
                        Drawing.Chart.MOST_NAMED,
                        look),
                ChartScene.spotlight(chart, heard),
                chart.label(),
                typesetter);
    }

    private BarsScene(Amounts amounts, @Nullable Spotlight spotlight, @Nullable String label, Typesetter typesetter) {
        this.amounts = amounts;
        this.spotlight = spotlight;
        title = Tag.title(label, typesetter, amounts.look());
        pitch = Math.min(270, (title.floor() - Stage.TOP) / amounts.count());
        textHeight = Math.min(100, 0.56 * pitch);
        for (Drawing.Amount amount : amounts.all()) {
            Lettering shown = typesetter.fit(amount.shown(), 0.82 * textHeight, 0.58 * TEXT_WIDTH, textHeight);
            rows.add(new Row(
                    typesetter.fit(
                            amount.name(),
                            Math.min(60, 0.76 * textHeight),
                            TEXT_WIDTH - shown.width() - 32,
                            textHeight),
                    shown));
        }
    }

    @Override
    public Rectangle bounds() {
        return new Rectangle((int) LEFT - 8, Stage.TOP, (int) LENGTH + 16, Stage.BOTTOM - Stage.TOP);
    }

    @Override
    public boolean still(double from, double to) {
        return Amounts.settled(from, to) && (spotlight == null || spotlight.rests(from, to));
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        double top = (Stage.TOP + title.floor() - pitch * rows.size()) / 2 + 0.02 * pitch;
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            double textY = top + textHeight / 2;
            double shownX = LEFT + (row.name().isEmpty() ? 0 : row.name().width() + 28);
            Color colour = colour(i, seconds);
            row.name().paint(graphics, LEFT + row.name().width() / 2, textY, Color.WHITE);
            row.shown().paint(graphics, shownX + row.shown().width() / 2, textY, colour);
            bar(
                    graphics,
                    i,
                    new Rectangle2D.Double(LEFT, top + textHeight + 2, LENGTH, 0.88 * pitch - textHeight),
                    seconds);
            top += pitch;
        }
        title.paintAtFoot(graphics);
    }

    private Color colour(int index, double seconds) {
        Look look = amounts.look();
        return spotlight == null
                ? amounts.colour(index)
                : Colours.mix(look.second(), look.accent(), spotlight.light(index, seconds));
    }

    private void bar(Graphics2D graphics, int index, Rectangle2D track, double seconds) {
        Pen.fill(graphics, rounded(track, LENGTH), Colours.faded(amounts.look().deep(), 0.55));
        double share = amounts.share(index);
        // An amount too small to see still gets a sliver, which tells it from nothing at all.
        double length = share == 0 ? 0 : Math.max(5, LENGTH * share * amounts.grown(index, seconds));
        Pen.fill(graphics, rounded(track, length), colour(index, seconds));
        paintMultiples(graphics, track, length);
    }

    /** Where one amount is a few times the other, notches count how many. */
    private void paintMultiples(Graphics2D graphics, Rectangle2D track, double length) {
        double unit = amounts.count() == 2 ? LENGTH * Math.min(amounts.share(0), amounts.share(1)) : 0;
        for (double x = unit; unit > LENGTH / 41 && unit <= LENGTH / 2 && x < length - 6; x += unit) {
            Shape notch = new Rectangle2D.Double(LEFT + x - 2, track.getY(), 4, track.getHeight());
            Pen.fill(graphics, notch, Colours.faded(amounts.look().deep(), 0.7));
        }
    }

    private static Shape rounded(Rectangle2D track, double length) {
        return new RoundRectangle2D.Double(track.getX(), track.getY(), length, track.getHeight(), CORNER, CORNER);
    }
}
