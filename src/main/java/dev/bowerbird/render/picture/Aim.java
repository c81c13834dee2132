package dev.bowerbird.render.picture;

import dev.bowerbird.item.Region;
import dev.bowerbird.render.frame.Layout;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Frames a picture so that the parts which are pointed at lie between the headline and the captions. */
final class Aim {
    /** In design units. What lies in it stays on the stage through any zoom or pan. */
    private static final Rectangle2D ROOM = new Rectangle2D.Double(170, 455, 740, 500);

    private static final double STEP_BACK = 0.74;

    private final Layout layout;
    private final Rectangle2D room;
    private final Rectangle2D target;
    private final boolean onPlainGround;

    /** @param target in shares of the picture */
    Aim(Layout layout, Rectangle2D target, boolean onPlainGround) {
        this.layout = layout;
        this.target = target;
        this.onPlainGround = onPlainGround;
        room = layout.toPixels(ROOM);
    }

    static Rectangle2D shares(Region region) {
        return new Rectangle2D.Double(region.x(), region.y(), region.width(), region.height());
    }

    /** As near to the usual two as that allows, and still unlike each other. */
    List<Framing> framings(Framing first, Framing second) {
        double one = shrink(first);
        double other = shrink(second);
        double ratio = other * second.place().getWidth() / (one * first.place().getWidth());
        return List.of(
                placed(first, one),
                Math.abs(Math.log(ratio)) > 0.2 ? placed(second, other) : placed(first, STEP_BACK * one));
    }

    private double shrink(Framing usual) {
        Rectangle2D box = Subject.part(usual.place(), target);
        return Math.min(1, Math.min(room.getWidth() / box.getWidth(), room.getHeight() / box.getHeight()));
    }

    private Framing placed(Framing usual, double scale) {
        double width = scale * usual.place().getWidth();
        double height = scale * usual.place().getHeight();
        Rectangle2D box = Subject.part(new Rectangle2D.Double(0, 0, width, height), target);
        double left = between(
                wanted(usual.place().getCenterX(), room.getCenterX() - box.getCenterX(), width, layout.width()),
                room.getMinX() - box.getMinX(),
                room.getMaxX() - box.getMaxX());
        double top = between(
                wanted(usual.place().getCenterY(), room.getCenterY() - box.getCenterY(), height, layout.height()),
                room.getMinY() - box.getMinY(),
                room.getMaxY() - box.getMaxY());
        Rectangle2D place = new Rectangle2D.Double(left, top, width, height);
        boolean covers = place.contains(1, 1, layout.width() - 2, layout.height() - 2);
        Framing.Surround around = onPlainGround ? Framing.Surround.GROUND : Framing.Surround.BLUR;
        return new Framing(
                place,
                new Point2D.Double(left + box.getCenterX(), top + box.getCenterY()),
                covers && !onPlainGround ? Framing.Surround.NOTHING : around,
                null);
    }

    /** A picture that can fill the frame leaves no gap, and a smaller one keeps its place. */
    private static double wanted(double usualCentre, double centred, double length, double frame) {
        return length >= frame ? between(centred, frame - length, 0) : usualCentre - length / 2;
    }

    private static double between(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
