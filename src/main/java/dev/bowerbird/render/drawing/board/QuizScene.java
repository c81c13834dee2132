package dev.bowerbird.render.drawing.board;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Decal;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Lettering;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.drawing.canvas.Typesetter;
import dev.bowerbird.render.look.Colours;
import dev.bowerbird.render.look.Look;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.stream.IntStream;

/** A question on a card, its options, and a timer in the captions' place; or the same with the right option lit. */
final class QuizScene implements Animation {
    private static final Color PAPER = new Color(0xFBFAF6);
    private static final Color RIGHT = new Color(0x3BE382);
    private static final Color URGENT = new Color(0xFF6B5E);
    private static final double LEFT = 132;
    private static final double WIDTH = Stage.WIDTH - 2 * LEFT;
    private static final double CARD_TOP = 422;
    private static final double CARD_HEIGHT = 262;
    private static final double OPTIONS_TOP = 706;
    private static final double GAP = 12;
    private static final double TIMER_Y = 1118;
    private static final double TIMER_RADIUS = 74;
    private static final double ARRIVAL_SECONDS = 0.3;
    private static final double STAGGER_SECONDS = 0.3;
    private static final double SETTLED_SECONDS = 1.5;

    private final Drawing.Quiz quiz;
    private final Look look;
    private final double timerStart;
    private final Lettering question;
    private final Lettering progress;
    private final List<Lettering> options;
    private final List<Lettering> letters;
    private final List<Lettering> digits;
    private final double pitch;
    private final Decal settled;

    QuizScene(Drawing.Quiz quiz, double seconds, Typesetter typesetter, Look look) {
        this.quiz = quiz;
        this.look = look;
        timerStart = Math.max(0, seconds - quiz.timerSeconds());
        pitch = (Stage.BOTTOM - OPTIONS_TOP + GAP) / quiz.options().size();
        question = typesetter.fit(quiz.question(), 68, Stage.CENTRED_WIDTH - 4, CARD_HEIGHT - 52);
        progress = typesetter.line("%d / %d".formatted(quiz.number(), quiz.of()), 34);
        options = quiz.options().stream()
                .map(option ->
                        typesetter.fit(option, 0.5 * pitch, Stage.TEXT_RIGHT - 40 - textLeft(), pitch - GAP - 12))
                .toList();
        letters = IntStream.range(0, options.size())
                .mapToObj(index -> typesetter.line(Character.toString('A' + index), 0.42 * pitch))
                .toList();
        digits = IntStream.rangeClosed(1, quiz.timerSeconds())
                .mapToObj(digit -> typesetter.line(String.valueOf(digit), 88))
                .toList();
        settled = new Decal(bounds(), graphics -> board(graphics, SETTLED_SECONDS));
    }

    @Override
    public Rectangle bounds() {
        return new Rectangle(28, Stage.TOP, Stage.WIDTH - 56, 1214 - Stage.TOP);
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        if (seconds < SETTLED_SECONDS) {
            board(graphics, seconds);
        } else {
            settled.lay(graphics);
        }
        if (quiz.revealed()) {
            Pop.burst(graphics, row(quiz.answer() - 1), seconds, look);
        } else {
            timer(graphics, seconds);
        }
    }

    /** A question rests from when its options have arrived until its timer starts. */
    @Override
    public boolean still(double from, double to) {
        return !quiz.revealed() && Math.min(from, to) >= SETTLED_SECONDS && Math.max(from, to) < timerStart;
    }

    private void board(Graphics2D graphics, double seconds) {
        double arrived = quiz.revealed() ? 1 : Ease.between(0.88, 1, Ease.out(seconds / ARRIVAL_SECONDS));
        Pop.scaled(graphics, Stage.CENTRE_X, CARD_TOP + CARD_HEIGHT / 2, arrived, this::card);
        for (int index = 0; index < options.size(); index++) {
            int option = index;
            boolean right = option == quiz.answer() - 1;
            double scale = quiz.revealed()
                    ? 1 + (right ? 0.06 * Math.sin(Math.PI * Ease.unit(seconds / 0.4)) : 0)
                    : Pop.spring((seconds - STAGGER_SECONDS * index) / ARRIVAL_SECONDS);
            double decided = quiz.revealed() ? Ease.out(seconds / 0.2 + 0.2) : 0;
            Pop.scaled(
                    graphics,
                    Stage.CENTRE_X,
                    row(index).getCenterY(),
                    scale,
                    own -> option(own, option, right ? decided : 0, right ? 0 : decided));
        }
    }

    private void card(Graphics2D graphics) {
        Pen.fill(graphics, new RoundRectangle2D.Double(LEFT, CARD_TOP + 9, WIDTH, CARD_HEIGHT, 56, 56), look.accent());
        Pen.fill(graphics, new RoundRectangle2D.Double(LEFT, CARD_TOP, WIDTH, CARD_HEIGHT, 56, 56), PAPER);
        question.paintFlat(graphics, Stage.CENTRE_X, CARD_TOP + CARD_HEIGHT / 2 + 10, look.deep());
        double half = progress.width() / 2 + 28;
        Pen.fill(
                graphics,
                new RoundRectangle2D.Double(Stage.CENTRE_X - half, CARD_TOP - 26, 2 * half, 52, 52, 52),
                look.accent());
        progress.paintFlat(graphics, Stage.CENTRE_X, CARD_TOP, look.deep());
    }

    /** A tick as well as the colour marks the right one. */
    private void option(Graphics2D graphics, int index, double lit, double dimmed) {
        Rectangle2D row = row(index);
        double height = row.getHeight();
        double opacity = 1 - 0.6 * dimmed;
        Shape pill = new RoundRectangle2D.Double(row.getX(), row.getY(), row.getWidth(), height, height, height);
        Pen.fill(graphics, pill, Colours.mix(Colours.faded(look.deep(), 0.88), RIGHT, lit));
        Pen.draw(
                graphics,
                pill,
                Colours.mix(Colours.faded(look.second(), 0.8 * opacity), Color.WHITE, lit),
                Pen.round(4));
        double x = row.getX() + height / 2;
        double y = row.getCenterY();
        Pen.fill(
                graphics,
                Pen.circle(x, y, height / 2 - 11),
                Colours.mix(Colours.faded(look.second(), opacity), look.deep(), lit));
        if (lit > 0.5) {
            Path2D tick = new Path2D.Double();
            Pen.extend(tick, x - 0.17 * height, y);
            Pen.extend(tick, x - 0.05 * height, y + 0.13 * height);
            Pen.extend(tick, x + 0.18 * height, y - 0.13 * height);
            Pen.draw(graphics, tick, RIGHT, Pen.round(0.1 * height));
        } else {
            letters.get(index).paintFlat(graphics, x, y, look.deep());
        }
        Lettering text = options.get(index);
        text.paintFlat(
                graphics,
                textLeft() + text.width() / 2,
                y,
                Colours.mix(Colours.faded(Color.WHITE, opacity), look.deep(), lit));
    }

    /** It waits, full, while the question is read. */
    private void timer(Graphics2D graphics, double seconds) {
        double run = Math.clamp(seconds - timerStart, 0, quiz.timerSeconds() - 1e-6);
        boolean running = seconds >= timerStart;
        int left = quiz.timerSeconds() - (int) run;
        double beat = running
                ? 1 + 0.12 * (1 - Ease.out(Ease.cycle(run) / 0.35))
                : 0.8 * Pop.spring(seconds / ARRIVAL_SECONDS - 3);
        Color colour = !running ? look.second() : left == 1 ? URGENT : look.accent();
        Pop.scaled(graphics, Stage.CENTRE_X, TIMER_Y, beat, own -> {
            Ellipse2D ring = Pen.circle(Stage.CENTRE_X, TIMER_Y, TIMER_RADIUS - 6);
            Pen.fill(own, Pen.circle(Stage.CENTRE_X, TIMER_Y, TIMER_RADIUS + 8), Colours.faded(look.deep(), 0.9));
            Pen.draw(own, ring, Colours.faded(Color.WHITE, 0.16), Pen.round(14));
            Pen.draw(
                    own,
                    new Arc2D.Double(ring.getFrame(), 90, 360 * (1 - run / quiz.timerSeconds()), Arc2D.OPEN),
                    colour,
                    Pen.round(running && left == 1 ? 28 : 14));
            digits.get(left - 1).paintFlat(own, Stage.CENTRE_X, TIMER_Y, Color.WHITE);
        });
    }

    private Rectangle2D row(int index) {
        return new Rectangle2D.Double(LEFT, OPTIONS_TOP + index * pitch, WIDTH, pitch - GAP);
    }

    private double textLeft() {
        return LEFT + pitch + 12;
    }
}
