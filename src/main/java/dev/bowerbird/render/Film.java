package dev.bowerbird.render;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Overlay;
import dev.bowerbird.item.Scene;
import dev.bowerbird.render.drawing.Drawings;
import dev.bowerbird.render.drawing.DrawnScenes;
import dev.bowerbird.render.drawing.Painter;
import dev.bowerbird.render.drawing.Widening;
import dev.bowerbird.render.frame.Frame;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.frame.Sprite;
import dev.bowerbird.render.look.Look;
import dev.bowerbird.render.picture.Footage;
import dev.bowerbird.render.picture.Pictures;
import dev.bowerbird.render.picture.WholePicture;
import dev.bowerbird.render.text.Captions;
import dev.bowerbird.render.text.Overlays;
import dev.bowerbird.render.text.Typeface;
import dev.bowerbird.render.tool.Ffmpeg;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/** Composes the frames of a video in order, with the pictures of one scene in memory, and at most those of the next. */
final class Film {
    static final int TRANSITION_FRAMES = 8;
    static final int FLASH_FRAME = Layout.FRAMES_PER_SECOND / 2;
    private static final double FLASH_STRENGTH = 0.7;
    private static final double DIMMING_UNDER_DRAWING = 0.68;

    /** Lays the scene's drawing, as it is at a given time and in a given shot, over the frame. */
    private interface DrawingLayer {
        void paint(double seconds, int shot);
    }

    private final Plan plan;
    private final Typeface typeface;
    private final Consumer<String> notes;
    private final Look look;
    private final Optional<Sprite> logo;
    private final Drawings drawings;
    private final Stagehand stagehand;
    private final Ffmpeg ffmpeg;
    private final Frame frame;

    /** The previous scene's last frame without its text, which a transition starts from. */
    private final Frame outgoing;

    Film(Plan plan, Ffmpeg ffmpeg, Typeface typeface, Consumer<String> notes) {
        this.plan = plan;
        this.ffmpeg = ffmpeg;
        this.typeface = typeface;
        this.notes = notes;
        look = Branding.look(plan, notes);
        logo = Branding.logo(plan, notes);
        drawings = new DrawnScenes(look, typeface, plan.language(), plan.layout());
        stagehand = new Stagehand(new Scenery(plan, new Pictures(ffmpeg, plan.layout(), look), drawings));
        frame = new Frame(plan.layout());
        outgoing = new Frame(plan.layout());
    }

    /** Starts on the pictures of the scene that will be played next. */
    void expect(TimedScene timed) {
        stagehand.prepare(timed);
    }

    /** Scenes must come in order. The frame that the sink gets is reused for the next. */
    void play(TimedScene timed, Consumer<Frame> sink) {
        play(timed, _ -> true, sink);
    }

    /** Paints only the wanted frames, by their index in the scene. */
    void play(TimedScene timed, IntPredicate wanted, Consumer<Frame> sink) {
        Scene scene = timed.scene();
        Scenery.Setting setting = stagehand.open(timed, notes);
        try (Footage footage = setting.footage()) {
            DrawingLayer drawing = drawing(timed, setting.pictured());
            Captions captions = captions(plan, typeface, look, timed);
            Overlays overlays = new Overlays(
                    plan.layout(), typeface, plan.language(), look.accent(), scene.overlays(), logo.isPresent());
            List<Overlay.Callout> named = setting.pictured() ? Callouts.in(scene) : List.of();
            Callouts callouts = new Callouts(named, timed.words(), footage, plan.layout(), typeface, look);
            boolean closeUp = setting.pictured() && scene.drawing() != null;
            for (int index = 0; index < timed.frames(); index++) {
                if (!wanted.test(index)) {
                    continue;
                }
                double seconds = index / (double) Layout.FRAMES_PER_SECOND;
                int shot = (int)
                        setting.cuts().stream().filter(cut -> cut <= seconds).count();
                double progress = index / (timed.frames() - 1.0);
                if (closeUp) {
                    footage.paintBehind(frame, progress, shot);
                } else {
                    footage.paint(frame, progress, shot);
                }
                callouts.paint(frame, seconds, progress, shot);
                drawing.paint(seconds, shot);
                transition(timed, index);
                if (plan.style().flashFrame() && timed.firstFrame() + index == FLASH_FRAME) {
                    frame.tint(0xFFFFFF, FLASH_STRENGTH);
                }
                overlays.paint(frame);
                // The hook has no logo.
                logo.filter(_ -> timed.number() > 1).ifPresent(sprite -> sprite.blendInto(frame));
                captions.paint(frame, seconds);
                sink.accept(frame);
            }
        }
    }

    /** The live frame that the next scene's transition starts from. Playing a scene to its end replaces it. */
    Frame outgoing() {
        return outgoing;
    }

    static Captions captions(Plan plan, Typeface typeface, Look look, TimedScene timed) {
        return new Captions(plan.layout(), typeface, plan.style().captions(), look.accent(), timed.captioned());
    }

    private DrawingLayer drawing(TimedScene timed, boolean overPicture) {
        Drawing drawing = timed.scene().drawing();
        if (drawing == null) {
            return (_, _) -> {};
        }
        Painter painter = memePainter(timed).orElseGet(() -> drawings.painter(drawing, timed.seconds(), timed.words()));
        DrawnLayer layer = new DrawnLayer(plan.layout(), Widening.painter(painter, plan.layout()));
        return (seconds, shot) -> {
            if (overPicture) {
                frame.tint(look.deep().getRGB(), DIMMING_UNDER_DRAWING);
            }
            layer.paint(frame, seconds, shot % 2 == 1);
        };
    }

    private Optional<Painter> memePainter(TimedScene timed) {
        Scene scene = timed.scene();
        if (!(scene.drawing() instanceof Drawing.Meme meme) || scene.picture() == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(drawings.painter(
                    meme, timed.seconds(), WholePicture.read(plan.folder().resolve(scene.picture()), ffmpeg)));
        } catch (IOException | InvalidPathException e) {
            // Without its picture a meme is no joke, so there is nothing to fall back on.
            throw new BadInputException(
                    "The meme's picture %s could not be used: %s.".formatted(scene.picture(), e.getMessage()), e);
        }
    }

    private void transition(TimedScene timed, int index) {
        if (timed.firstFrame() > 0 && index < TRANSITION_FRAMES) {
            double remaining = 1 - (index + 1.0) / (TRANSITION_FRAMES + 1);
            switch (plan.style().transition()) {
                case CUT -> {}
                case FADE -> frame.mix(outgoing, remaining);
                case SLIDE -> frame.slideAfter(outgoing, remaining * remaining * remaining);
            }
        }
        if (index == timed.frames() - 1) {
            outgoing.paste(frame, 0, 0);
        }
    }
}
