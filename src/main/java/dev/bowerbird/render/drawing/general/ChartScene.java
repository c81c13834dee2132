package dev.bowerbird.render.drawing.general;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Ease;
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
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;

/** Values along an axis that is to scale, as columns or a line. The height always starts at zero. */
public final class ChartScene implements Animation {
    private static final double LEFT = 96;
    private static final double RIGHT = Stage.TEXT_RIGHT - 8;
    private static final double WIDEST_COLUMN = 130;
    private static final double DRAWN_SECONDS = 1.3;

    private record Mark(int index, double x, double y, Lettering name, Lettering shown) {}

    /** A text and the centre at which it is painted. */
    private record Note(int index, Lettering text, double x, double y) {
        static Note of(int index, Lettering text, double x, double y) {
            double half = text.width() / 2;
            return new Note(index, text, Math.clamp(x, Stage.TEXT_LEFT + half, Stage.TEXT_RIGHT - 2 - half), y);
        }

        boolean touches(Note other) {
            return Math.abs(x - other.x) < (text.width() + other.text.width()) / 2 + 14
                    && Math.abs(y - other.y) < (text.height() + other.text.height()) / 2;
        }
    }

    private final Look look;
    private final boolean line;
    private final Tag title;
    private final Spotlight spotlight;
    private final Lettering zeroMark;
    private final List<Mark> marks = new ArrayList<>();
    private final List<Note> notes = new ArrayList<>();
    private final double zero;
    private final double columnWidth;

    public ChartScene(Drawing.Chart chart, Heard heard, Typesetter typesetter, Look look) {
        List<Drawing.Point> points = chart.points();
        Scale along = Scale.rising(points.stream().map(Drawing.Point::at).toList(), Drawing.Chart.MOST, "chart");
        this.look = look;
        line = chart.line();
        title = Tag.title(chart.label(), typesetter, look);
        spotlight = spotlight(chart, heard);
        zeroMark = typesetter.line("0", 32);
        DoubleSummaryStatistics values = DoubleStream.concat(
                        DoubleStream.of(0), points.stream().mapToDouble(Drawing.Point::value))
                .summaryStatistics();
        if (!Double.isFinite(values.getMax() - values.getMin())) {
            throw new BadInputException("A chart has a value that is not a number. Give a number for each point.");
        }
        double top = Stage.TOP + 84;
        double bottom = title.floor() - (values.getMin() < 0 ? 128 : 58);
        double span = values.getMax() > values.getMin() ? values.getMax() - values.getMin() : 1;
        zero = bottom + (bottom - top) * (values.getMin() / span);
        double gap = along.smallestGap();
        columnWidth = Math.clamp(0.74 * (RIGHT - LEFT) * gap / (1 + gap), 6, WIDEST_COLUMN);
        double inset = line ? 50 : 14 + columnWidth / 2;
        for (int i = 0; i < points.size(); i++) {
            Drawing.Point point = points.get(i);
            marks.add(new Mark(
                    i,
                    Ease.between(LEFT + inset, RIGHT - inset, along.share(i)),
                    zero - (bottom - top) * (point.value() / span),
                    typesetter.fit(point.name(), 38, 240, 48),
                    typesetter.fit(point.shown(), spotlight.everLights(i) ? 54 : 40, 330, 66)));
        }
        annotate();
    }

    static Spotlight spotlight(Drawing.Chart chart, Heard heard) {
        return new Spotlight(
                chart.points().stream()
                        .map(point -> new Spotlight.Entry(point.cue(), point.name()))
                        .toList(),
                heard);
    }

    /** Where texts would collide, those that are spoken come first, then the ends, then the tallest. */
    private void annotate() {
        Comparator<Mark> importance = Comparator.comparing((Mark mark) -> !spotlight.everLights(mark.index()))
                .thenComparing(mark -> mark.index() != 0 && mark.index() != marks.size() - 1)
                .thenComparingDouble(Mark::y);
        for (Mark mark : marks.stream().sorted(importance).toList()) {
            double away =
                    (mark.y() > zero || dips(mark) ? 1 : -1) * (mark.shown().height() / 2 + (line ? 18 : 6));
            Note name = Note.of(mark.index(), mark.name(), mark.x(), title.floor() - 26);
            Note value = Note.of(mark.index(), mark.shown(), mark.x(), mark.y() + away);
            // A value without its name could be read against a neighbour's.
            if (notes.stream().noneMatch(name::touches)) {
                boolean fits = notes.stream().noneMatch(value::touches)
                        && (spotlight.everLights(mark.index()) || !coversAnother(value));
                notes.add(name);
                if (fits) {
                    notes.add(value);
                }
            }
        }
    }

    /** The line would run through a value above such a point. */
    private boolean dips(Mark mark) {
        return line
                && mark.y() < zero - 90
                && marks.stream()
                        .filter(other -> Math.abs(other.index() - mark.index()) == 1)
                        .allMatch(other -> other.y() < mark.y());
    }

    private boolean coversAnother(Note value) {
        return marks.stream()
                .filter(mark -> mark.index() != value.index())
                .filter(mark -> Math.abs(mark.x() - value.x()) < (value.text().width() + columnWidth) / 2)
                .anyMatch(mark -> line
                        ? Math.abs(mark.y() - value.y()) < value.text().height() / 2
                        : Math.min(mark.y(), zero) < value.y() + value.text().height() / 2
                                && Math.max(mark.y(), zero)
                                        > value.y() - value.text().height() / 2);
    }

    @Override
    public Rectangle bounds() {
        return new Rectangle(Stage.TEXT_LEFT - 4, Stage.TOP, 860, Stage.BOTTOM - Stage.TOP);
    }

    @Override
    public boolean still(double from, double to) {
        return Math.min(from, to) >= DRAWN_SECONDS && spotlight.rests(from, to);
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        double front = Ease.between(LEFT + 120, RIGHT + 240, Ease.glide(seconds / DRAWN_SECONDS));
        if (line) {
            paintLine(graphics, front);
        }
        for (Mark mark : marks) {
            paintMark(graphics, mark, arrived(mark, front), spotlight.light(mark.index(), seconds));
        }
        Pen.draw(graphics, new Line2D.Double(LEFT, zero, RIGHT, zero), Color.WHITE, Pen.round(4));
        zeroMark.paint(graphics, LEFT - 26, zero, Color.WHITE);
        for (Note note : notes) {
            Mark mark = marks.get(note.index());
            Color colour = Colours.mix(Color.WHITE, look.accent(), spotlight.light(note.index(), seconds));
            double opacity = note.y() >= title.floor() - 26 ? 1 : Ease.step(0.85, 1, arrived(mark, front));
            note.text().paint(graphics, note.x(), note.y(), Colours.faded(colour, opacity));
        }
        title.paintAtFoot(graphics);
    }

    private static double arrived(Mark mark, double front) {
        return Ease.out((front - mark.x()) / 220);
    }

    private void paintMark(Graphics2D graphics, Mark mark, double arrived, double light) {
        Color colour = Colours.mix(look.second(), look.accent(), light);
        if (line) {
            Shape drop = new Line2D.Double(mark.x(), mark.y(), mark.x(), zero);
            Pen.draw(graphics, drop, Colours.faded(look.accent(), light * arrived), Pen.round(4));
            Pen.fill(graphics, Pen.circle(mark.x(), mark.y(), arrived * (11 + 7 * light)), colour);
            return;
        }
        double height = Math.abs(mark.y() - zero) * arrived;
        double top = mark.y() < zero ? zero - height : zero;
        Pen.fill(graphics, new Rectangle2D.Double(mark.x() - columnWidth / 2, top, columnWidth, height), colour);
    }

    private void paintLine(Graphics2D graphics, double front) {
        Path2D path = new Path2D.Double();
        Mark last = marks.getFirst();
        for (Mark mark : marks) {
            double share = mark.x() <= front ? 1 : Ease.unit((front - last.x()) / (mark.x() - last.x()));
            if (share > 0) {
                Pen.extend(path, Ease.between(last.x(), mark.x(), share), Ease.between(last.y(), mark.y(), share));
            }
            last = mark;
        }
        Path2D area = new Path2D.Double(path);
        area.lineTo(path.getCurrentPoint().getX(), zero);
        area.lineTo(marks.getFirst().x(), zero);
        Pen.fill(graphics, area, Colours.faded(look.second(), 0.24));
        Pen.draw(graphics, path, look.second(), Pen.round(8));
    }
}
