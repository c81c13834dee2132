package dev.bowerbird.render.drawing.general;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Ease;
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
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;

/** Parts of a whole, as a hundred squares that fill in turn. */
public final class SharesScene implements Animation {
    private static final int ROWS = 5;
    private static final int COLUMNS = 20;
    private static final double CELL = 43;
    private static final double GAP = 6;
    private static final double LEFT = Stage.CENTRE_X - (COLUMNS * CELL - GAP) / 2;
    private static final double FILLING_SECONDS = 1.3;

    /** Shares that were each rounded may add up to a little more than the whole. */
    private static final double MOST_IN_ALL = 101;

    private record Key(Lettering shown, Lettering name) {}

    private final Amounts parts;
    private final Tag title;
    private final List<Key> keys = new ArrayList<>();
    private final double top;
    private final double gridTop;
    private final double total;

    public SharesScene(Drawing.Shares shares, Typesetter typesetter, Look look) {
        parts = Amounts.of(shares.parts(), Drawing.Shares.MOST, look);
        total = shares.parts().stream().mapToDouble(Drawing.Amount::value).sum();
        if (total > MOST_IN_ALL) {
            throw new BadInputException(
                    "The parts of a whole add up to %s%%. Give percentages that come to at most 100.".formatted(total));
        }
        title = Tag.title(shares.label(), typesetter, look);
        double room = title.floor() - Stage.TOP - ROWS * CELL - 30;
        for (Drawing.Amount part : shares.parts()) {
            keys.add(
                    parts.count() == 1 ? alone(part, room, typesetter) : among(part, room / parts.count(), typesetter));
        }
        double used = keys.stream().mapToDouble(this::height).sum();
        top = Stage.TOP + (room - used) / 2;
        gridTop = top + used + 26;
    }

    private static Key alone(Drawing.Amount part, double room, Typesetter typesetter) {
        Lettering name = typesetter.fit(part.name(), 56, Stage.CENTRED_WIDTH, 0.38 * room);
        return new Key(typesetter.fit(part.shown(), 170, Stage.CENTRED_WIDTH, room - name.height()), name);
    }

    private static Key among(Drawing.Amount part, double room, Typesetter typesetter) {
        double height = Math.min(120, room);
        Lettering shown = typesetter.fit(part.shown(), 0.8 * height, 380, height);
        double width = Stage.TEXT_RIGHT - LEFT - shown.width() - 30;
        return new Key(shown, typesetter.fitLeft(part.name(), Math.min(56, 0.7 * height), width, height));
    }

    private double height(Key key) {
        return parts.count() == 1
                ? key.shown().height() + key.name().height()
                : Math.max(key.shown().height(), key.name().height());
    }

    @Override
    public Rectangle bounds() {
        return new Rectangle((int) LEFT - 4, Stage.TOP, (int) (COLUMNS * CELL) + 8, Stage.BOTTOM - Stage.TOP);
    }

    @Override
    public boolean still(double from, double to) {
        return Math.min(from, to) >= FILLING_SECONDS;
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        paintKeys(graphics);
        fill(graphics, 0, 100, Colours.faded(Color.WHITE, 0.17));
        double reached = Math.min(100, total) * Ease.glide(0.05 + seconds / FILLING_SECONDS);
        double from = 0;
        for (int index = 0; index < parts.count(); index++) {
            double to = from + parts.all().get(index).value();
            fill(graphics, from, Math.min(to, reached), parts.colour(index));
            from = to;
        }
        title.paintAtFoot(graphics);
    }

    private void paintKeys(Graphics2D graphics) {
        double y = top;
        for (int index = 0; index < keys.size(); index++) {
            Lettering shown = keys.get(index).shown();
            Lettering name = keys.get(index).name();
            double height = height(keys.get(index));
            if (keys.size() == 1) {
                shown.paint(graphics, Stage.CENTRE_X, y + shown.height() / 2, parts.colour(index));
                name.paint(graphics, Stage.CENTRE_X, y + height - name.height() / 2, Color.WHITE);
            } else {
                shown.paint(graphics, LEFT + shown.width() / 2, y + height / 2, parts.colour(index));
                name.paint(graphics, LEFT + shown.width() + 24 + name.width() / 2, y + height / 2, Color.WHITE);
            }
            y += height;
        }
    }

    /** Column by column. A share that ends within a square fills just that much of it. */
    private void fill(Graphics2D graphics, double from, double to, Color colour) {
        double side = CELL - GAP;
        for (int square = (int) from; square < to; square++) {
            double start = Math.max(0, from - square);
            double end = Math.min(1, to - square);
            double x = LEFT + CELL * Math.floorDiv(square, ROWS);
            double y = gridTop + CELL * (square % ROWS) + start * side;
            Pen.fill(graphics, new RoundRectangle2D.Double(x, y, side, (end - start) * side, 10, 10), colour);
        }
    }
}
