package dev.bowerbird.render.picture;

import dev.bowerbird.item.Motion;
import dev.bowerbird.render.frame.Layout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** Turns a motion into the part of the plate that is seen at each moment. */
final class Camera {
    static final double ZOOM = 1.12;

    private final Motion motion;
    private final double pivotX;
    private final double pivotY;

    /** What stays in view, in shares of the frame. */
    private final @Nullable Rectangle2D kept;

    Camera(Motion motion, Framing framing, Layout layout) {
        this.motion = motion;
        pivotX = framing.pivot().getX() / layout.width();
        pivotY = framing.pivot().getY() / layout.height();
        kept = framing.kept() == null
                ? null
                : AffineTransform.getScaleInstance(1.0 / layout.width(), 1.0 / layout.height())
                        .createTransformedShape(framing.kept())
                        .getBounds2D();
    }

    /**
     * @param progress from 0 to 1 over the scene
     * @param closer a further enlargement; 1 for none
     */
    Rectangle2D view(double progress, double closer) {
        double room = kept == null ? Double.MAX_VALUE : Math.max(1, 1 / Math.max(kept.getWidth(), kept.getHeight()));
        double most = motion == Motion.NONE ? 1 : Math.min(ZOOM, room);
        // A smaller step than the one asked for would look like a jolt.
        double cut = most * closer * ZOOM <= room ? closer : 1;
        // A constant ratio from frame to frame is what looks like a steady zoom.
        double zoom = switch (motion) {
            case ZOOM_IN -> Math.pow(most, progress);
            case ZOOM_OUT -> Math.pow(most, 1 - progress);
            case PAN_LEFT, PAN_RIGHT, NONE -> most;
        };
        double tightest = 1 / (most * cut);
        Travel sideways = kept == null ? Travel.FREE : Travel.keeping(kept.getMinX(), kept.getMaxX(), tightest);
        Travel upright = kept == null ? Travel.FREE : Travel.keeping(kept.getMinY(), kept.getMaxY(), tightest);
        double across = switch (motion) {
            case PAN_LEFT -> sideways.at(1 - progress);
            case PAN_RIGHT -> sideways.at(progress);
            case ZOOM_IN, ZOOM_OUT, NONE -> sideways.nearest(pivotX);
        };
        double side = 1 / (zoom * cut);
        return new Rectangle2D.Double(across * (1 - side), upright.nearest(pivotY) * (1 - side), side, side);
    }

    /** Where the view may lie along one axis, from 0 at one edge of the plate to 1 at the other. */
    private record Travel(double least, double most) {
        static final Travel FREE = new Travel(0, 1);

        static Travel keeping(double from, double to, double side) {
            if (side >= 1) {
                return FREE;
            }
            double least = Math.clamp((to - side) / (1 - side), 0, 1);
            return new Travel(least, Math.clamp(from / (1 - side), least, 1));
        }

        double at(double share) {
            return least + share * (most - least);
        }

        double nearest(double wanted) {
            return Math.clamp(wanted, least, most);
        }
    }
}
