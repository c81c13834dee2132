package dev.bowerbird.render.drawing.general;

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
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Time runs down an axis, to scale. A thread joins each event's place on it to a row, which lights up as it is said. */
public final class TimelineScene implements Animation {
    private static final double AXIS_X = 84;
    private static final double CARD_LEFT = 176;
    private static final double PADDING = 26;
    private static final double TEXT_LEFT = CARD_LEFT + PADDING;
    private static final double TEXT_WIDTH = Stage.TEXT_RIGHT - 4 - TEXT_LEFT;
    private static final double CARD_WIDTH = TEXT_WIDTH + 2 * PADDING;
    private static final double DRAWN_SECONDS = 0.8;

    /** From this height a row has room for its text under its date. */
    private static final double STACKED = 124;

    private record Row(double dotY, double y, Lettering date, Lettering text) {}

    private final Look look;
    private final Tag title;
    private final Spotlight spotlight;
    private final List<Row> rows = new ArrayList<>();
    private final double pitch;

    public TimelineScene(Drawing.Timeline timeline, Heard heard, Typesetter typesetter, Look look) {
        List<Drawing.Event> events = timeline.events();
        Scale time = Scale.rising(events.stream().map(Drawing.Event::at).toList(), Drawing.Timeline.MOST, "timeline");
        this.look = look;
        title = Tag.title(timeline.label(), typesetter, look);
        spotlight = new Spotlight(
                events.stream()
                        .map(event -> new Spotlight.Entry(event.cue(), event.shown()))
                        .toList(),
                heard);
        double room = title.floor() - Stage.TOP - 8;
        pitch = Math.min(270, room / events.size());
        double top = Stage.TOP + 8 + (room - pitch * events.size()) / 2;
        for (int i = 0; i < events.size(); i++) {
            double dotY = Ease.between(top + 26, top + pitch * events.size() - 44, time.share(i));
            rows.add(row(events.get(i), dotY, top + pitch * (i + 0.5), typesetter));
        }
    }

    private Row row(Drawing.Event event, double dotY, double y, Typesetter typesetter) {
        double height = pitch - 22;
        if (pitch < STACKED) {
            Lettering date = typesetter.fit(event.shown(), 50, 0.46 * TEXT_WIDTH, height);
            return new Row(dotY, y, date, typesetter.fitLeft(event.text(), 38, 0.5 * TEXT_WIDTH, height));
        }
        double dateSize = event.text().isBlank() ? Math.min(110, 0.6 * height) : Math.clamp(0.32 * height, 44, 84);
        Lettering date = typesetter.fit(event.shown(), dateSize, TEXT_WIDTH, 1.2 * dateSize);
        return new Row(dotY, y, date, typesetter.fitLeft(event.text(), 44, TEXT_WIDTH, height - date.height()));
    }

    @Override
    public Rectangle bounds() {
        return new Rectangle(Stage.TEXT_LEFT, Stage.TOP, 870, Stage.BOTTOM - Stage.TOP);
    }

    @Override
    public boolean still(double from, double to) {
        return Math.min(from, to) >= DRAWN_SECONDS && spotlight.rests(from, to);
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        double first = rows.getFirst().dotY();
        double front = Ease.between(first, rows.getLast().dotY() + 30, Ease.out(0.1 + seconds / DRAWN_SECONDS));
        Color axis = Colours.faded(Color.WHITE, 0.75);
        Pen.draw(graphics, new Line2D.Double(AXIS_X, first - 20, AXIS_X, front - 10), axis, Pen.round(5));
        Pen.fill(graphics, Pen.arrowhead(AXIS_X, front, Math.PI / 2, 17), Color.WHITE);
        // The lit one comes last, so that it lies over any that are close in time.
        IntStream.range(0, rows.size())
                .boxed()
                .sorted(Comparator.comparingDouble(index -> spotlight.light(index, seconds)))
                .forEach(index -> {
                    Row row = rows.get(index);
                    double light = spotlight.light(index, seconds);
                    paintPlace(graphics, row, light, Ease.unit((front - row.dotY()) / 30));
                    paintRow(graphics, row, light);
                });
        title.paintAtFoot(graphics);
    }

    private void paintPlace(Graphics2D graphics, Row row, double light, double reached) {
        Color colour = Colours.mix(look.second(), look.accent(), light);
        double bend = (AXIS_X + CARD_LEFT) / 2 + 8;
        Path2D thread = new Path2D.Double();
        thread.moveTo(AXIS_X, row.dotY());
        thread.curveTo(bend, row.dotY(), bend, row.y(), CARD_LEFT, row.y());
        Pen.draw(graphics, thread, Colours.faded(colour, reached * (0.6 + 0.4 * light)), Pen.round(3 + 3 * light));
        Pen.fill(graphics, Pen.circle(AXIS_X, row.dotY(), reached * (14 + 9 * light)), look.deep());
        Pen.fill(graphics, Pen.circle(AXIS_X, row.dotY(), reached * (11 + 8 * light)), colour);
    }

    private void paintRow(Graphics2D graphics, Row row, double light) {
        Shape card = new RoundRectangle2D.Double(CARD_LEFT, row.y() - pitch / 2 + 6, CARD_WIDTH, pitch - 12, 36, 36);
        Pen.fill(graphics, card, Colours.mix(Colours.faded(look.deep(), 0.66), look.accent(), light));
        Color dateInk = Colours.mix(look.second(), look.deep(), light);
        Color textInk = Colours.mix(Colours.faded(Color.WHITE, spotlight.isEmpty() ? 1 : 0.85), look.deep(), light);
        Lettering date = row.date();
        Lettering text = row.text();
        if (pitch < STACKED) {
            date.paintFlat(graphics, TEXT_LEFT + date.width() / 2, row.y(), dateInk);
            text.paintFlat(graphics, TEXT_LEFT + (TEXT_WIDTH + text.width()) / 2, row.y(), textInk);
        } else {
            date.paintFlat(graphics, TEXT_LEFT + date.width() / 2, row.y() - text.height() / 2, dateInk);
            text.paintFlat(graphics, TEXT_LEFT + text.width() / 2, row.y() + date.height() / 2, textInk);
        }
    }
}
