package dev.bowerbird.render;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Motion;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Scene;
import dev.bowerbird.render.drawing.Drawings;
import dev.bowerbird.render.drawing.Widening;
import dev.bowerbird.render.picture.Footage;
import dev.bowerbird.render.picture.Pictures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** Opens what lies behind each scene's drawing and text: its picture, or a backdrop. Any thread may use it. */
final class Scenery {

    /** A backdrop is seen in so many views, in turn. */
    private static final int VIEWS = 2;

    /** Read beside another scene's pictures, a larger photo would take a render past a gigabyte. */
    private static final long MOST_PIXELS_AHEAD = 8_000_000;

    private final Plan plan;
    private final Pictures pictures;
    private final Drawings drawings;

    /**
     * @param pictured false for a backdrop
     * @param cuts the seconds at which the shot changes
     */
    record Setting(Footage footage, boolean pictured, List<Double> cuts) {}

    Scenery(Plan plan, Pictures pictures, Drawings drawings) {
        this.plan = plan;
        this.pictures = pictures;
        this.drawings = drawings;
    }

    /** Each shot is composed when it is first shown. */
    Setting open(TimedScene timed, Consumer<String> notes) {
        try {
            Optional<Pictures.Request> request = request(timed);
            if (request.isPresent()) {
                return new Setting(pictures.open(request.get(), notes), true, cuts(timed, true));
            }
        } catch (IOException | InvalidPathException e) {
            notes.accept("Scene %d shows a drawn backdrop, because %s could not be used: %s."
                    .formatted(timed.number(), timed.scene().picture(), e.getMessage()));
        }
        return backdrop(timed, new HashMap<>());
    }

    /**
     * With all its shots composed, and nothing that would have to be closed. Empty for a clip, a model or a large
     * photo, which would hold too much, and for a picture that cannot be used, which {@link #open} reports.
     */
    Optional<Setting> composed(TimedScene timed) {
        try {
            Optional<Pictures.Request> request = request(timed);
            if (request.isEmpty()) {
                return Optional.of(composedBackdrop(timed));
            }
            List<Double> cuts = cuts(timed, true);
            boolean behind = timed.scene().drawing() != null;
            return pictures.photo(request.get(), MOST_PIXELS_AHEAD)
                    .map(photo -> new Setting(photo.composed(cuts.size() + 1, behind), true, cuts));
        } catch (IOException | InvalidPathException reportedInItsTurn) {
            return Optional.empty();
        }
    }

    private Optional<Pictures.Request> request(TimedScene timed) {
        Scene scene = timed.scene();
        if (scene.picture() == null || scene.drawing() instanceof Drawing.Meme) {
            return Optional.empty();
        }
        boolean underHeadline = scene.overlays().stream().anyMatch(overlay -> !(overlay instanceof Overlay.Credit));
        return Optional.of(new Pictures.Request(
                plan.folder().resolve(scene.picture()),
                scene.motion(),
                timed.seconds(),
                underHeadline,
                () -> Widening.backdrop(drawings.space(timed.number() - 1), plan.layout()),
                scene.focus(),
                Callouts.in(scene)));
    }

    private List<Double> cuts(TimedScene timed, boolean pictured) {
        boolean drawn = !pictured || timed.scene().drawing() != null;
        return drawn && !plan.style().cutDrawings()
                ? List.of()
                : timed.cuts(plan.style().secondsPerImage());
    }

    private Setting composedBackdrop(TimedScene timed) {
        Map<Integer, Footage> views = new HashMap<>();
        int shown = Math.min(VIEWS, cuts(timed, false).size() + 1);
        for (int view = 0; view < shown; view++) {
            views.put(view, view(timed, view).composed(1, false));
        }
        return backdrop(timed, views);
    }

    private Setting backdrop(TimedScene timed, Map<Integer, Footage> views) {
        Footage inTurn = (frame, progress, shot) ->
                views.computeIfAbsent(shot % VIEWS, view -> view(timed, view)).paint(frame, progress, 0);
        return new Setting(inTurn, false, cuts(timed, false));
    }

    private Footage view(TimedScene timed, int view) {
        Drawing drawing = timed.scene().drawing();
        int index = timed.number() - 1;
        BufferedImage image = view == 0 ? drawings.backdrop(drawing, index) : drawings.secondBackdrop(drawing, index);
        Motion usual = timed.number() % 2 == 1 ? Motion.ZOOM_IN : Motion.ZOOM_OUT;
        return pictures.backdrop(
                Widening.backdrop(image, plan.layout()),
                Objects.requireNonNullElse(timed.scene().motion(), usual));
    }
}
