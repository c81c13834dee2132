package dev.bowerbird.render.frame;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A picture over which a camera moves: any part of it can be projected onto a frame, to 1/256 of a sample. This runs for
 * every frame, so it is bilinear; a plate with more samples than detail keeps that from shimmering.
 */
public final class Plate {
    private final List<ColumnPlane> planes;
    private final Scaler scaler = new Scaler();
    private @Nullable Track track;
    private List<Panorama> panoramas = List.of();

    /** All that the views of one pan share. */
    private record Track(double top, double width, double height, int frameWidth, int frameHeight) {}

    public Plate(Frame picture) {
        planes = picture.planes().stream()
                .map(plane -> new ColumnPlane(plane.width(), plane.height()))
                .toList();
        load(picture);
    }

    /** Replaces the picture with another of the same size. */
    public void load(Frame picture) {
        track = null;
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

    /** As {@link #project}, and several times as quick while the views differ only in how far left they lie. */
    public void pan(Rectangle2D view, Frame frame) {
        Plane luma = frame.plane(0);
        Track wanted = new Track(view.getY(), view.getWidth(), view.getHeight(), luma.width(), luma.height());
        if (!wanted.equals(track)) {
            panoramas = IntStream.range(0, planes.size())
                    .mapToObj(index -> new Panorama(
                            scaler,
                            planes.get(index),
                            view,
                            frame.plane(index).width(),
                            frame.plane(index).height()))
                    .toList();
            track = wanted;
        }
        for (int index = 0; index < planes.size(); index++) {
            panoramas.get(index).show(view.getX(), frame.plane(index));
        }
    }
}
