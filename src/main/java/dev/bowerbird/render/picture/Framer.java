package dev.bowerbird.render.picture;

import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.picture.Framing.Surround;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** Chooses how one picture is framed: never stretched, sharp, and with its subject whole. */
final class Framer {
    /** The most that a picture is enlarged to fill the frame. A 1080p clip just passes. */
    private static final double SHARP = 1.8;

    private static final double PUNCH_IN = 1.35;
    private static final double NEARLY = 0.8;

    /** The least share of its width that a picture shows when it lies over a blur. */
    private static final double LEAST_INSET_WIDTH = 0.55;

    /** What is photographed upright is usually tall, so a wide frame shows at least this share of its height. */
    private static final double LEAST_HEIGHT = 0.62;

    /** The share of the frame's width that stays in view through any zoom or pan. */
    private static final double ALWAYS_SEEN = 2 / Camera.ZOOM - 1;

    private static final double STAGE_BOTTOM = 1015;
    private static final double STAGE_TOP = 130;
    private static final double STAGE_TOP_UNDER_HEADLINE = 392;

    private final Layout layout;
    private final Rectangle2D picture;
    private final Subject subject;
    private final Rectangle2D stage;

    Framer(Layout layout, Rectangle2D picture, Subject subject, boolean underHeadline) {
        this.layout = layout;
        this.picture = picture;
        this.subject = subject;
        double top = underHeadline ? STAGE_TOP_UNDER_HEADLINE : STAGE_TOP;
        Rectangle2D band = layout.toPixels(new Rectangle2D.Double(0, top, Layout.DESIGN_WIDTH, STAGE_BOTTOM - top));
        double visibleTop = Math.max(band.getY(), 0.03 * layout.height());
        stage = new Rectangle2D.Double(0, visibleTop, layout.width(), band.getMaxY() - visibleTop);
    }

    Framing first() {
        return subject.isolated() ? onStage(1) : inScene();
    }

    /** Clearly different from the first, so that a cut between the two does not look like a jolt. */
    Framing second() {
        if (subject.isolated()) {
            // The largest frame-shaped patch inside a disc shows its surface, with no edge of it cut.
            double diameter = Math.min(subject.box().getWidth(), subject.box().getHeight());
            double surface = Math.hypot(layout.width(), layout.height()) / diameter;
            boolean showsItsSurface = subject.kind() == Subject.Kind.BODY && !subject.named();
            return showsItsSurface && surface <= SHARP * sharpness() ? at(surface) : onStage(0.72);
        }
        double scale = inScene().place().getWidth() / picture.getWidth();
        boolean mayMoveIn = subject.kind() == Subject.Kind.SCENERY
                ? picture.getHeight() <= picture.getWidth() || layout.width() <= layout.height()
                : holdsTheSubject(scale * PUNCH_IN * Camera.ZOOM);
        if (mayMoveIn && scale * PUNCH_IN <= SHARP * sharpness()) {
            return at(scale * PUNCH_IN);
        }
        if (scale >= fitting() * PUNCH_IN) {
            return at(Math.max(fitting(), scale / 1.7));
        }
        return at(mayMoveIn ? scale * PUNCH_IN : scale / PUNCH_IN);
    }

    /** For a clip, whose subject may move: filling the frame or over a blur, and never on a plain ground. */
    Framing inScene() {
        double scale = Math.min(covering(), SHARP * sharpness());
        if (scale < NEARLY * covering()) {
            // It cannot fill the frame, so cropping it to a narrow strip would gain little.
            scale = Math.min(scale, layout.width() / (LEAST_INSET_WIDTH * picture.getWidth()));
        }
        if (picture.getHeight() > picture.getWidth() && !subject.named()) {
            scale = Math.min(scale, layout.height() / (LEAST_HEIGHT * picture.getHeight()));
        }
        if (subject.kind() != Subject.Kind.SCENERY) {
            scale = Math.min(scale, ALWAYS_SEEN * layout.width() / subject.box().getWidth());
            scale = Math.min(scale, layout.height() / subject.box().getHeight());
        }
        scale = Math.max(scale, fitting());
        // Thin strips of blur look like a mistake.
        if (scale > NEARLY * covering()) {
            scale = holdsTheSubject(covering()) ? covering() : Math.max(fitting(), NEARLY * covering());
        }
        return at(scale);
    }

    private boolean holdsTheSubject(double scale) {
        return subject.box().getWidth() * scale <= layout.width() + 0.5
                && subject.box().getHeight() * scale <= layout.height() + 0.5;
    }

    /** Where the subject falls, unless it may be cropped or is meant to be seen from close by. */
    private @Nullable Rectangle2D kept(double left, double top, double scale) {
        Rectangle2D box = subject.box();
        return subject.kind() == Subject.Kind.SCENERY || !holdsTheSubject(scale)
                ? null
                : new Rectangle2D.Double(
                        left + box.getX() * scale,
                        top + box.getY() * scale,
                        box.getWidth() * scale,
                        box.getHeight() * scale);
    }

    Framing filling() {
        return at(covering());
    }

    private double covering() {
        return Math.max(layout.width() / picture.getWidth(), layout.height() / picture.getHeight());
    }

    private double fitting() {
        return Math.min(layout.width() / picture.getWidth(), layout.height() / picture.getHeight());
    }

    /** Framing does not depend on the output's resolution, so a small preview looks like the full video. */
    private double sharpness() {
        return Math.max(layout.width(), layout.height()) / (double) Layout.DESIGN_HEIGHT;
    }

    private Framing onStage(double share) {
        Rectangle2D box = subject.box();
        double largest = Math.min(
                0.98 * ALWAYS_SEEN * layout.width() / box.getWidth(),
                stage.getHeight() / Camera.ZOOM / box.getHeight());
        double scale = share * Math.min(largest, Math.max(fitting(), 2 * SHARP * sharpness()));
        Rectangle2D place = new Rectangle2D.Double(
                stage.getCenterX() - box.getCenterX() * scale,
                stage.getCenterY() - box.getCenterY() * scale,
                picture.getWidth() * scale,
                picture.getHeight() * scale);
        return new Framing(place, new Point2D.Double(stage.getCenterX(), stage.getCenterY()), Surround.GROUND, null);
    }

    private Framing at(double scale) {
        double width = picture.getWidth() * scale;
        double height = picture.getHeight() * scale;
        double spareWidth = layout.width() - width;
        double spareHeight = layout.height() - height;
        double left = spareWidth >= 0
                ? spareWidth / 2
                : Math.clamp(layout.width() / 2.0 - subject.box().getCenterX() * scale, spareWidth, 0);
        double top = spareHeight >= 0
                ? Math.clamp(stage.getCenterY() - height / 2, 0.2 * spareHeight, spareHeight)
                : Math.clamp(subjectLevel(scale) - subject.box().getCenterY() * scale, spareHeight, 0);
        boolean covers = spareWidth < 0.5 && spareHeight < 0.5;
        double pivotY = covers ? 0.42 * layout.height() : Math.clamp(top + height / 2, 0, layout.height());
        return new Framing(
                new Rectangle2D.Double(left, top, width, height),
                new Point2D.Double(layout.width() / 2.0, pivotY),
                covers ? Surround.NOTHING : Surround.BLUR,
                kept(left, top, scale));
    }

    /** A little above the middle, away from the captions, if its top then stays in the frame. */
    private double subjectLevel(double scale) {
        return Math.clamp(subject.box().getHeight() * scale / 2, 0.45 * layout.height(), 0.5 * layout.height());
    }
}
