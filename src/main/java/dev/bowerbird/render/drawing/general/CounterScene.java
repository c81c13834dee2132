package dev.bowerbird.render.drawing.general;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Decal;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Lettering;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.drawing.canvas.Tag;
import dev.bowerbird.render.drawing.canvas.Typesetter;
import dev.bowerbird.render.look.Colours;
import dev.bowerbird.render.look.Look;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.Objects;

/** A number that counts up inside a dial. For a percentage the dial is a ring that fills to it. */
public final class CounterScene implements Animation {
    private static final double COUNTING_SECONDS = 0.95;
    private static final double LANDED_SECONDS = 1.25;
    private static final double LARGEST = 1e18;
    private static final int MOST_DECIMALS = 9;
    private static final double SIZE = 250;
    private static final int TICKS = 90;
    private static final Stroke TICK = new BasicStroke(7, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL);

    private final Look look;
    private final double value;
    private final boolean percentage;
    private final DecimalFormat format;
    private final Figures figures;
    private final Lettering qualifier;
    private final Lettering unit;
    private final Tag title;
    private final double centreY;
    private final double radius;
    private final double scale;
    private final Decal face;
    private final Decal landed;

    public CounterScene(Drawing.Counter counter, Typesetter typesetter, Look look, Locale language) {
        if (!(Math.abs(counter.value()) < LARGEST) || counter.decimals() > MOST_DECIMALS) {
            throw new BadInputException(
                    "A counter cannot show %s to %d decimals. Give at most 18 digits and %d decimals, or change the unit."
                            .formatted(counter.value(), counter.decimals(), MOST_DECIMALS));
        }
        this.look = look;
        value = counter.value();
        String unitText = Objects.requireNonNullElse(counter.unit(), "").strip();
        percentage = unitText.startsWith("%");
        format = format(Math.max(0, counter.decimals()), unitText.equals("%"), language);
        title = Tag.title(counter.label(), typesetter, look);
        centreY = (Stage.TOP + title.floor()) / 2;
        radius = (title.floor() - Stage.TOP) / 2 - 4;
        figures = new Figures(typesetter, SIZE);
        double width = figures.width(text(value));
        scale = Math.min(1, (percentage ? 1.35 * radius : Stage.CENTRED_WIDTH - 30) / width);
        qualifier = typesetter.fit(counter.qualifier(), 56, 1.05 * radius, 70);
        unit = typesetter.fit(unitText.equals("%") ? "" : unitText, 64, 1.25 * radius, 104);
        face = new Decal(bounds(), this::paintFace);
        landed = new Decal(bounds(), graphics -> {
            paintFace(graphics);
            paintNumber(graphics, LANDED_SECONDS);
        });
    }

    private static DecimalFormat format(int decimals, boolean percentSign, Locale language) {
        // The language's separators, since a German reads 384,400 as a fraction. The digits stay Latin.
        DecimalFormatSymbols local = DecimalFormatSymbols.getInstance(new Locale.Builder()
                .setLocale(language)
                .setUnicodeLocaleKeyword("nu", "latn")
                .build());
        DecimalFormatSymbols symbols = new DecimalFormatSymbols(Locale.ROOT);
        symbols.setDecimalSeparator(local.getDecimalSeparator() == ',' ? ',' : '.');
        char grouping = local.getGroupingSeparator();
        symbols.setGroupingSeparator(grouping == ',' || grouping == '.' ? grouping : ' ');
        DecimalFormat format = new DecimalFormat("#,##0", symbols);
        format.setMinimumFractionDigits(decimals);
        format.setMaximumFractionDigits(decimals);
        format.setRoundingMode(RoundingMode.HALF_UP);
        format.setNegativePrefix("−");
        format.setPositiveSuffix(percentSign ? "%" : "");
        format.setNegativeSuffix(format.getPositiveSuffix());
        return format;
    }

    @Override
    public Rectangle bounds() {
        return new Rectangle(170, Stage.TOP - 50, 740, Stage.BOTTOM - Stage.TOP + 100);
    }

    /** What the counter reads at that time. */
    String reading(double seconds) {
        return text(value * progress(seconds));
    }

    private String text(double number) {
        return format.format(
                BigDecimal.valueOf(number).setScale(format.getMaximumFractionDigits(), RoundingMode.HALF_UP));
    }

    private static double progress(double seconds) {
        return Ease.out(0.05 + seconds / COUNTING_SECONDS);
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        (seconds < LANDED_SECONDS ? face : landed).lay(graphics);
        ripple(graphics, seconds);
        if (percentage) {
            ring(graphics, seconds);
        } else {
            dial(graphics, seconds, halfHeight());
        }
        title.paintAtFoot(graphics);
        if (seconds < LANDED_SECONDS) {
            paintNumber(graphics, seconds);
        }
    }

    private double halfHeight() {
        return SIZE * scale * Lettering.CAP_HEIGHT / 2;
    }

    private void paintFace(Graphics2D graphics) {
        Pen.fill(graphics, Pen.circle(Stage.CENTRE_X, centreY, radius - 16), Colours.faded(look.deep(), 0.5));
        qualifier.paint(graphics, Stage.CENTRE_X, centreY - halfHeight() - 22 - qualifier.height() / 2, look.second());
        unit.paint(graphics, Stage.CENTRE_X, centreY + halfHeight() + 26 + unit.height() / 2, Color.WHITE);
    }

    private void paintNumber(Graphics2D graphics, double seconds) {
        double landing = Math.sin(Math.PI * Ease.step(0.7, LANDED_SECONDS, seconds));
        double zoom = scale * (1 + 0.035 * landing);
        graphics.translate(Stage.CENTRE_X, centreY);
        graphics.scale(zoom, zoom);
        figures.paint(graphics, reading(seconds), text(value), look.accent());
    }

    /** One ring spreads as the count lands. */
    private void ripple(Graphics2D graphics, double seconds) {
        double age = seconds - 0.7;
        if (age > 0 && age < 1) {
            Color colour = Colours.faded(look.second(), 0.6 * Math.sin(Math.PI * age) * (1 - age));
            Pen.draw(graphics, Pen.circle(Stage.CENTRE_X, centreY, radius + 44 * age), colour, Pen.round(5));
        }
    }

    /** Ticks that spin with the count and then keep turning; they fade where a wide number crosses them. */
    private void dial(Graphics2D graphics, double seconds, double halfHeight) {
        boolean crossed = figures.width(text(value)) * scale > 2 * radius - 130;
        double turn = 0.8 * progress(seconds) + 0.1 * seconds;
        for (int tick = 0; tick < TICKS; tick++) {
            double angle = Math.TAU * tick / TICKS + turn;
            double x = Math.sin(angle);
            double y = -Math.cos(angle);
            double lit = Math.pow(0.5 + 0.5 * Math.cos(2 * angle - 2.4 * seconds), 3);
            double clear = crossed ? Ease.step(halfHeight, halfHeight + 70, Math.abs(y * radius)) : 1;
            double inner = radius - 20 - 20 * lit;
            Color colour = Colours.faded(Colours.mix(look.second(), look.accent(), lit), (0.45 + 0.55 * lit) * clear);
            Shape line = new Line2D.Double(
                    Stage.CENTRE_X + x * inner,
                    centreY + y * inner,
                    Stage.CENTRE_X + x * (radius - 4),
                    centreY + y * (radius - 4));
            Pen.draw(graphics, line, colour, TICK);
        }
    }

    private void ring(Graphics2D graphics, double seconds) {
        double middle = radius - 22;
        double share = Ease.unit(Math.abs(value) / 100) * progress(seconds);
        Ellipse2D track = Pen.circle(Stage.CENTRE_X, centreY, middle);
        Pen.draw(graphics, track, Colours.faded(Color.WHITE, 0.16), Pen.round(40));
        // Square ends, because round ones would overstate a small share.
        Stroke band = new BasicStroke(40, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND);
        Pen.draw(graphics, new Arc2D.Double(track.getFrame(), 90, -360 * share, Arc2D.OPEN), look.accent(), band);
        Shape inside = Pen.circle(Stage.CENTRE_X, centreY, middle - 38);
        double spacing = Math.TAU * (middle - 38) / 60;
        Pen.draw(graphics, inside, Colours.faded(look.second(), 0.6), Pen.dashed(6, 1, spacing - 1, 34 * seconds));
    }
}
