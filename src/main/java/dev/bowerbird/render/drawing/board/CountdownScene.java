package dev.bowerbird.render.drawing.board;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Lettering;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.drawing.canvas.Typesetter;
import dev.bowerbird.render.look.Colours;
import dev.bowerbird.render.look.Look;
import dev.bowerbird.render.text.TimedWord;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;

/** A place's number in a film leader's dial, its few words on a banner, and the row of all the places. */
final class CountdownScene implements Animation {
    static final double DIAL_Y = 590;

    private static final double RADIUS = 176;
    private static final double BANNER_Y = 850;
    private static final double ROW_Y = 978;
    private static final double SWEEP_SECONDS = 2;
    private static final double ARRIVAL_SECONDS = 0.35;

    /** The words that name the place: "Number 1". */
    private static final int ANNOUNCING_WORDS = 2;

    private final Drawing.Countdown place;
    private final Look look;
    private final Lettering numeral;
    private final Lettering label;
    private final Lettering unknown;
    private final List<Lettering> ranks;
    private final double labelAt;

    CountdownScene(Drawing.Countdown place, List<TimedWord> words, Typesetter typesetter, Look look) {
        this.place = place;
        this.look = look;
        numeral = typesetter
                .line(place.rank() == 0 ? "?" : String.valueOf(place.rank()), 310)
                .shrunkTo(1.5 * RADIUS, 400);
        label = typesetter.fit(place.label(), 76, Stage.CENTRED_WIDTH - 4, 108);
        unknown = typesetter.line("?", 44);
        ranks = IntStream.rangeClosed(1, place.of())
                .mapToObj(rank -> typesetter.line(String.valueOf(rank), 42))
                .toList();
        labelAt = whenSaid(Objects.requireNonNullElse(place.label(), ""), words);
    }

    /** The label arrives with its words, so that it does not give away the end of the sentence. */
    private static double whenSaid(String label, List<TimedWord> words) {
        String first = bare(label.strip().split(" ", -1)[0]);
        return words.stream()
                .skip(ANNOUNCING_WORDS)
                .filter(word -> bare(word.text()).equals(first))
                .mapToDouble(TimedWord::start)
                .findFirst()
                .orElse(ARRIVAL_SECONDS);
    }

    private static String bare(String word) {
        return word.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    @Override
    public Rectangle bounds() {
        return new Rectangle(140, 310, 800, Stage.BOTTOM + 6 - 310);
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        Pop.scaled(
                graphics,
                Stage.CENTRE_X,
                DIAL_Y,
                Ease.between(0.6, 1, Pop.spring(seconds / ARRIVAL_SECONDS)),
                own -> dial(own, seconds));
        if (!label.isEmpty()) {
            Pop.scaled(graphics, Stage.CENTRE_X, BANNER_Y, Ease.out((seconds - labelAt) / 0.2 + 0.3), this::banner);
        }
        row(graphics, seconds);
        if (place.rank() == 1) {
            Rectangle2D dial = Pen.circle(Stage.CENTRE_X, DIAL_Y, RADIUS).getFrame();
            Pop.burst(graphics, dial, seconds - 0.1, look);
            Pop.burst(graphics, dial, labelAt > 1 ? seconds - labelAt : 0, look);
        }
    }

    private void dial(Graphics2D graphics, double seconds) {
        boolean winner = place.rank() == 1;
        Ellipse2D face = Pen.circle(Stage.CENTRE_X, DIAL_Y, RADIUS);
        Pen.fill(graphics, face, winner ? look.accent() : Colours.faded(look.deep(), 0.9));
        double turns = seconds / SWEEP_SECONDS;
        double swept = 360 * Ease.cycle(turns);
        // It fills on one turn and empties on the next, so that it never jumps.
        boolean filling = (int) turns % 2 == 0;
        Shape sweep =
                new Arc2D.Double(face.getFrame(), filling ? 90 : 90 - swept, filling ? -swept : swept - 360, Arc2D.PIE);
        Pen.fill(graphics, sweep, winner ? Colours.faded(Color.WHITE, 0.4) : look.glow());
        Pen.draw(graphics, face, winner ? Color.WHITE : look.accent(), Pen.round(10));
        Pen.draw(
                graphics,
                Pen.circle(Stage.CENTRE_X, DIAL_Y, RADIUS - 22),
                Colours.faded(winner ? look.deep() : Color.WHITE, 0.35),
                Pen.round(3));
        numeral.paintFlat(graphics, Stage.CENTRE_X, DIAL_Y, winner ? look.deep() : Color.WHITE);
    }

    private void banner(Graphics2D graphics) {
        double left = Stage.CENTRE_X - label.width() / 2 - 30;
        double right = Stage.WIDTH - left;
        double half = label.height() / 2 + 10;
        Shape slanted = Pen.polygon(
                left + 12,
                BANNER_Y - half,
                right + 12,
                BANNER_Y - half,
                right - 12,
                BANNER_Y + half,
                left - 12,
                BANNER_Y + half);
        Pen.fill(graphics, slanted, place.rank() == 1 ? look.accent() : Color.WHITE);
        label.paintFlat(graphics, Stage.CENTRE_X, BANNER_Y, look.deep());
    }

    /** Those that are done are filled, and number one is a question mark until its turn. */
    private void row(Graphics2D graphics, double seconds) {
        double pitch = Math.min(104, (double) Stage.CENTRED_WIDTH / place.of());
        for (int index = 0; index < place.of(); index++) {
            int rank = place.of() - index;
            double x = Stage.CENTRE_X + pitch * (index - (place.of() - 1) / 2.0);
            boolean done = place.rank() > 0 && rank > place.rank();
            boolean lit = rank == Math.max(1, place.rank());
            double scale = place.rank() == 0 ? Ease.out((seconds - 0.12 * index) / ARRIVAL_SECONDS + 0.4) : 1;
            double y = place.rank() == 0 ? BANNER_Y + 30 : ROW_Y;
            Pop.scaled(graphics, x, y, scale * pitch / 104, own -> {
                Shape tile = new RoundRectangle2D.Double(x - 44, y - 38, 88, 76, 26, 26);
                Pen.fill(own, tile, lit ? look.accent() : done ? look.second() : Colours.faded(look.deep(), 0.85));
                Pen.draw(own, tile, lit ? Color.WHITE : look.second(), Pen.round(3));
                (rank == 1 && place.rank() != 1 ? unknown : ranks.get(rank - 1))
                        .paintFlat(own, x, y, lit || done ? look.deep() : Color.WHITE);
            });
        }
    }
}
