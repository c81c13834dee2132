package dev.bowerbird.render.drawing.board;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Region;
import dev.bowerbird.render.drawing.canvas.Animation;
import dev.bowerbird.render.drawing.canvas.Decal;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Lettering;
import dev.bowerbird.render.drawing.canvas.Pen;
import dev.bowerbird.render.drawing.canvas.Stage;
import dev.bowerbird.render.drawing.canvas.Typesetter;
import dev.bowerbird.render.drawing.canvas.Wings;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.look.Look;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A picture, whole and framed, with outlined texts in its boxes. The newest text springs in. */
final class MemeScene implements Animation {
    private static final double TOP = 300;
    private static final double BOTTOM = 1186;

    private static final double BORDER = 10;
    private static final double OUTLINE = 12;
    private static final double ARRIVAL_SECONDS = 0.3;

    /** Even a box at the right edge of a picture this wide is mostly clear of the app's buttons. */
    private static final double WIDEST = 860;

    /** A square or wide video has no buttons over it, so its picture may come this near to the sides. */
    private static final double MARGIN = 56;

    private static final double LETTERS = 88;

    private record Caption(Lettering words, Shape outline, double x, double y) {
        void paint(Graphics2D graphics) {
            new Lettering(outline, words.width(), words.height()).paintFlat(graphics, x, y, Color.BLACK);
            words.paintFlat(graphics, x, y, Color.WHITE);
        }
    }

    private final Look look;
    private final double textRight;
    private final Rectangle2D card;
    private final List<Caption> captions;
    private final Decal earlier;
    private final Decal settled;

    /** @param picture without one, the texts are set on a plain card */
    MemeScene(Drawing.Meme meme, @Nullable BufferedImage picture, Typesetter typesetter, Look look, Layout layout) {
        this.look = look;
        textRight = layout.upright() ? Stage.TEXT_RIGHT : Double.POSITIVE_INFINITY;
        double widest = layout.upright() ? WIDEST : layout.visible().getWidth() - 2 * MARGIN;
        double shape = picture == null ? 1 : (double) picture.getWidth() / picture.getHeight();
        double width = Math.min(widest, (BOTTOM - TOP) * shape);
        card = new Rectangle2D.Double(
                Stage.CENTRE_X - width / 2, (TOP + BOTTOM - width / shape) / 2, width, width / shape);
        captions = meme.texts().stream().map(text -> caption(text, typesetter)).toList();
        earlier = new Decal(bounds(), graphics -> card(graphics, picture, captions.size() - 1));
        settled = new Decal(bounds(), graphics -> card(graphics, picture, captions.size()));
    }

    /** A box that reaches under the app's buttons is cut short; on both sides if it is centred. */
    private Caption caption(Drawing.MemeText text, Typesetter typesetter) {
        Region box = text.box();
        double left = card.getX() + box.x() * card.getWidth();
        double right = left + box.width() * card.getWidth();
        double over = Math.max(0, right - textRight);
        boolean centred = Math.abs(box.x() + box.width() / 2 - 0.5) < 0.05;
        double width = Math.max(right - left - (centred ? 2 : 1) * over, Math.min(right - left, 160));
        double height = box.height() * card.getHeight();
        Lettering words = typesetter.fit(
                text.text(),
                LETTERS * Math.max(1, card.getWidth() / WIDEST),
                Math.max(OUTLINE, 0.92 * width - 2 * OUTLINE),
                Math.max(OUTLINE, height - OUTLINE));
        Shape outline = Pen.round(Math.min(OUTLINE, 0.2 * words.height())).createStrokedShape(words.shape());
        return new Caption(
                words, outline, right - over - width / 2, card.getY() + box.y() * card.getHeight() + height / 2);
    }

    @Override
    public Rectangle bounds() {
        Rectangle bounds = card.getBounds();
        bounds.grow(32, 32);
        return bounds;
    }

    /** The picture itself may reach past the stage, and must not fade there. */
    @Override
    public Optional<Wings> wings() {
        return Optional.of(new Wings(true, _ -> {}));
    }

    @Override
    public void paint(Graphics2D graphics, double seconds) {
        if (seconds < ARRIVAL_SECONDS) {
            earlier.lay(graphics);
            Caption newest = captions.getLast();
            Pop.scaled(
                    graphics,
                    newest.x(),
                    newest.y(),
                    Ease.between(0.6, 1, Pop.spring(seconds / ARRIVAL_SECONDS)),
                    newest::paint);
        } else {
            settled.lay(graphics);
        }
        // Lights that run round the frame, so that the picture never stands still.
        Shape track = new RoundRectangle2D.Double(
                card.getX() - 22, card.getY() - 22, card.getWidth() + 44, card.getHeight() + 44, 44, 44);
        double lap = 2 * (card.getWidth() + card.getHeight() + 88) - (4 - Math.PI) * 44;
        Pen.draw(graphics, track, look.accent(), Pen.dashed(8, lap / 32, lap / 32, 150 * seconds));
    }

    private void card(Graphics2D graphics, @Nullable BufferedImage picture, int texts) {
        Pen.fill(
                graphics,
                new RoundRectangle2D.Double(
                        card.getX() - BORDER,
                        card.getY() - BORDER,
                        card.getWidth() + 2 * BORDER,
                        card.getHeight() + 2 * BORDER,
                        24,
                        24),
                Color.WHITE);
        if (picture == null) {
            Pen.fill(graphics, card, look.glow());
        } else {
            AffineTransform place = AffineTransform.getTranslateInstance(card.getX(), card.getY());
            place.scale(card.getWidth() / picture.getWidth(), card.getHeight() / picture.getHeight());
            graphics.drawImage(picture, place, null);
        }
        captions.subList(0, texts).forEach(caption -> caption.paint(graphics));
    }
}
