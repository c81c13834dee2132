package dev.bowerbird.render.picture;

import dev.bowerbird.item.Region;
import dev.bowerbird.render.frame.Frame;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What lies behind one scene's text: a still in motion, or a clip. */
public interface Footage extends AutoCloseable {
    /**
     * Fills the whole frame. Call it once for each frame, in order.
     *
     * @param progress from 0 to 1 over the scene
     * @param shot how many cuts the scene has had; each one changes the framing
     */
    void paint(Frame frame, double progress, int shot);

    /** As {@link #paint}, for behind a drawing, where a whole planet would compete with it and its surface does not. */
    default void paintBehind(Frame frame, double progress, int shot) {
        paint(frame, progress, shot + 1);
    }

    /**
     * Where a part of the picture is then, in the frame's pixels. Empty where that is not known.
     *
     * @param part null for its subject
     */
    default Optional<Rectangle2D> where(@Nullable Region part, double progress, int shot) {
        return Optional.empty();
    }

    /**
     * The same footage, with the work done that the first frame of each shot would cause.
     *
     * @param behind whether it will be painted by {@link #paintBehind}
     */
    default Footage composed(int shots, boolean behind) {
        return this;
    }

    @Override
    default void close() {}
}
