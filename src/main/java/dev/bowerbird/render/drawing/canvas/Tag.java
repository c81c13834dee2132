package dev.bowerbird.render.drawing.canvas;

import dev.bowerbird.render.look.Colours;
import dev.bowerbird.render.look.Look;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import org.jspecify.annotations.Nullable;

/** Text on a dark plate, which stays readable over anything. An empty one paints nothing. */
public final class Tag {
    private static final double SIDE = 26;
    private static final double EDGE = 8;

    private final Lettering text;
    private final Color colour;
    private final Color plate;
    private Rectangle2D lastBox = new Rectangle2D.Double();
    private @Nullable Decal painted;

    public Tag(Lettering text, Color colour, Look look) {
        this.text = text;
        this.colour = colour;
        this.plate = Colours.faded(look.deep(), 0.82);
    }

    /** The label that names a whole drawing, for {@link #paintAtFoot}. */
    public static Tag title(@Nullable String label, Typesetter typesetter, Look look) {
        return new Tag(typesetter.fit(label, 46, Stage.CENTRED_WIDTH - 2 * SIDE - 4, 92), look.accent(), look);
    }

    public double width() {
        return text.width() + 2 * SIDE;
    }

    public double height() {
        return text.isEmpty() ? 0 : text.height() + 2 * EDGE;
    }

    /** How low the subject may reach when this tag is at the foot of the stage. */
    public double floor() {
        return Stage.BOTTOM - (text.isEmpty() ? 0 : height() + 14);
    }

    public void paintAtFoot(Graphics2D graphics) {
        paint(graphics, Stage.CENTRE_X, Stage.BOTTOM - 2 - height() / 2);
    }

    /** Paints as near to that centre as the safe zone allows. */
    public void paint(Graphics2D graphics, double centreX, double centreY) {
        if (text.isEmpty()) {
            return;
        }
        Rectangle2D box = plate(centreX, centreY);
        if (painted == null || !box.equals(lastBox)) {
            Rectangle bounds = box.getBounds();
            bounds.grow(2, 2);
            painted = new Decal(bounds, own -> paint(own, box));
            lastBox = box;
        }
        painted.stamp(graphics);
    }

    private void paint(Graphics2D graphics, Rectangle2D box) {
        Shape outline = new RoundRectangle2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight(), 56, 56);
        Pen.fill(graphics, outline, plate);
        Pen.draw(graphics, outline, Colours.faded(colour, 0.45), Pen.round(2));
        text.paintFlat(graphics, box.getCenterX(), box.getCenterY(), colour);
    }

    /** Where it is painted for that centre. */
    public Rectangle2D plate(double centreX, double centreY) {
        double half = width() / 2;
        double x = Math.clamp(centreX, Stage.TEXT_LEFT + half, Stage.TEXT_RIGHT - half);
        double y = Math.clamp(centreY, Stage.TOP + height() / 2, Stage.BOTTOM - height() / 2);
        return new Rectangle2D.Double(x - half, y - height() / 2, width(), height());
    }
}
