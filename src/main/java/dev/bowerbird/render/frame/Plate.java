package dev.bowerbird.render.frame;

import java.awt.geom.Rectangle2D;
import java.util.List;

/**
 * A picture over which a camera moves: any part of it can be projected onto a frame, to 1/256 of a sample. This runs for
 * every frame, so it is bilinear; a plate with more samples than detail keeps that from shimmering.
 */
public final class Plate {
    private final List<ColumnPlane> planes;
    private final Scaler scaler = new Scaler();

    public Plate(Frame picture) {
        planes = picture.planes().stream()
                .map(plane -> new ColumnPlane(plane.width(), plane.height()))
                .toList();
        load(picture);
    }

    /** Replaces the picture with another of the same size. */
    public void load(Frame picture) {
        for (int index = 0; index < planes.size(); index++) {
            planes.get(index).load(picture.plane(index));
        }
    }

    /** Fills the frame with a view, which is given as a part of the unit square. */
    public void project(Rectangle2D view, Frame frame) {
        for (int index = 0; index < planes.size(); index++) {
            scaler.project(planes.get(index), view, frame.plane(index));
        }
    }
}
