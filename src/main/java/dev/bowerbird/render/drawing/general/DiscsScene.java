package dev.bowerbird.render.drawing.general;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.bodies.Bodies;
import dev.bowerbird.render.drawing.bodies.Globe;
import dev.bowerbird.render.drawing.bodies.Sun;
import dev.bowerbird.render.drawing.bodies.Vector;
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
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Amounts as balls whose widths are to scale: a pair side by side, or more in front of one another beside a key. */
public final class DiscsScene implements Animation {
    private static final double LEFT = 64;
    private static final double GAP = 34;
    private static final double NARROWEST = 290;
    private static final double KEY_WIDTH = 270;
    private static final double KEY_LEFT = Stage.TEXT_RIGHT - 4 - KEY_WIDTH;
    private static final Vector LIGHT = new Vector(-0.5, 0.45, 0.74).unit();
    private static final Pattern MOON = Pattern.compile("(?i)(\\w+ )?(full |new |super|micro)?moon( from \\w+)?");
    private static final Pattern EARTH = Pattern.compile("(?i)(the )?earth( from \\w+)?");
    private static final Pattern SUN = Pattern.compile("(?i)(the )?sun( from \\w+)?");

    private record Ball(int index, double x, double radius, Lettering name, Lettering shown, double textY) {}

    private final Amounts amounts;
    private final Bodies bodies;
    private final Tag title;
    private final List<Ball> balls = new ArrayList<>();
    private final boolean nested;
    private final double baseline;
    private final Globe globe = new Globe();

    public DiscsScene(Drawing.Comparison comparison, Typesetter typesetter, Look look, Bodies bodies) {
        this.bodies = bodies;
        amounts = Amounts.of(comparison.amounts(), Drawing.Comparison.MOST, look);
        title = Tag.title(comparison.label(), typesetter, look);
        nested = amounts.count() > 2;
        baseline = nested ? nest(typesetter) : lineUp(typesetter);
    }

    /** Returns the height at which the balls stand. */
    private double lineUp(Typesetter typesetter) {
        double largest = title.floor() - Stage.TOP - 170;
        while (width(largest) > Stage.TEXT_RIGHT - LEFT) {
            largest -= 2;
        }
        double foot = (Stage.TOP + title.floor() + largest - 130) / 2;
        double left = Math.min(Stage.CENTRE_X - width(largest) / 2, Stage.TEXT_RIGHT - width(largest));
        for (int i = 0; i < amounts.count(); i++) {
            double column = Math.max(NARROWEST, largest * amounts.share(i));
            balls.add(ball(i, left + (column + GAP) / 2, largest, typesetter, column, foot + 76));
            left += column + GAP;
        }
        return foot;
    }

    private double width(double largest) {
        return IntStream.range(0, amounts.count())
                .mapToDouble(i -> Math.max(NARROWEST, largest * amounts.share(i)) + GAP)
                .sum();
    }

    private double nest(Typesetter typesetter) {
        double room = title.floor() - Stage.TOP;
        double largest = Math.min(room - 40, KEY_LEFT - LEFT - 60);
        List<Integer> largestFirst = IntStream.range(0, amounts.count())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -amounts.share(i)))
                .toList();
        for (int index : largestFirst) {
            double textY = Stage.TOP + room * (balls.size() + 0.5) / amounts.count();
            balls.add(ball(index, LEFT + 12 + largest / 2, largest, typesetter, KEY_WIDTH, textY));
        }
        return Stage.TOP + (room + largest) / 2;
    }

    private Ball ball(int index, double x, double largest, Typesetter typesetter, double width, double textY) {
        Drawing.Amount amount = amounts.all().get(index);
        return new Ball(
                index,
                x,
                largest * amounts.share(index) / 2,
                typesetter.fit(amount.name(), 44, width, 62),
                typesetter.fit(amount.shown(), 54, width, 62),
                textY);
    }

    @Override
    public Rectangle bounds() {
        return new Rectangle(Stage.TEXT_LEFT, Stage.TOP - 10, 870, Stage.BOTTOM - Stage.TOP + 10);
    }

    @Override
    public boolean still(double from, double to) {
        return Amounts.settled(from, to);
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        for (Ball ball : balls) {
            Color colour = amounts.colour(ball.index());
            double radius = Math.max(2.5, ball.radius() * amounts.grown(ball.index(), seconds));
            double y = baseline - radius;
            Pen.draw(
                    graphics,
                    Pen.circle(ball.x(), y, radius + 1),
                    Colours.faded(amounts.look().deep(), 0.6),
                    Pen.round(4));
            if (ball.radius() > 0) {
                globe.paint(graphics, ball.x(), y, radius, surface(ball));
            }
            // The ring also finds a ball that is too small to see.
            double ring = Math.max(radius + 10, 18);
            double spacing = Math.TAU * ring / Math.round(Math.max(ball.radius() + 10, 18) / 4);
            Stroke dashes = Pen.dashed(3.5, 0.4 * spacing, 0.6 * spacing, 0);
            Pen.draw(graphics, Pen.circle(ball.x(), y, ring), Colours.faded(colour, 0.7), dashes);
            name(graphics, ball, y, radius);
        }
        title.paintAtFoot(graphics);
    }

    private void name(Graphics2D graphics, Ball ball, double y, double radius) {
        Color colour = amounts.colour(ball.index());
        if (nested) {
            double towards = Math.atan2(ball.textY() - y, KEY_LEFT - ball.x());
            Shape leader = new Line2D.Double(
                    ball.x() + radius * Math.cos(towards), y + radius * Math.sin(towards), KEY_LEFT - 16, ball.textY());
            Pen.draw(graphics, leader, Colours.faded(amounts.look().deep(), 0.6), Pen.round(7));
            Pen.draw(graphics, leader, colour, Pen.round(3));
        }
        Lettering shown = ball.shown();
        Lettering name = ball.name();
        shown.paint(
                graphics, nested ? KEY_LEFT + shown.width() / 2 : ball.x(), ball.textY() - shown.height() / 2, colour);
        name.paint(
                graphics,
                nested ? KEY_LEFT + name.width() / 2 : ball.x(),
                ball.textY() + name.height() / 2,
                Color.WHITE);
    }

    /** The Sun, Earth and the Moon look like themselves. */
    private Globe.Surface surface(Ball ball) {
        String name = Objects.requireNonNullElse(amounts.all().get(ball.index()).name(), "");
        if (MOON.matcher(name).matches()) {
            return bodies.moon(Vector.VIEWER, 0, ball.radius());
        }
        if (EARTH.matcher(name).matches()) {
            return bodies.earth(LIGHT, new Vector(0, 1, 0.3).unit(), 20, ball.radius());
        }
        if (SUN.matcher(name).matches()) {
            return (x, y, z) -> Sun.face(0.985 * Math.sqrt(x * x + y * y), 0);
        }
        Color colour = amounts.colour(ball.index());
        Color shade = Colours.mix(colour, amounts.look().glow(), 0.8);
        int[] shades = IntStream.range(0, 256)
                .map(level -> Colours.mix(
                                Colours.mix(shade, colour, level / 215.0),
                                Color.WHITE,
                                0.5 * Math.pow(level / 255.0, 24))
                        .getRGB())
                .toArray();
        return (x, y, z) -> shades[(int) (255 * Ease.unit(0.38 + 0.62 * LIGHT.dot(x, y, z)))];
    }
}
