package dev.bowerbird.render;

import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Style;
import dev.bowerbird.render.sound.Soundtrack;
import dev.bowerbird.render.speech.Narrator;
import dev.bowerbird.render.text.Phrasing;
import dev.bowerbird.render.text.Typeface;
import dev.bowerbird.render.tool.Ffmpeg;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;

/** Turns a storyboard into an MP4 and an SRT file. Each call blocks, and shares nothing with any other. */
public final class Renderer {
    /** Roughly the share of the time that passes before the first frame. */
    private static final double SPEECH_SHARE = 0.2;

    private static final double LAST_FRAME_SHARE = 0.99;

    private final Tools tools;
    private final Narrator narrator;

    public Renderer(Tools tools) {
        this.tools = tools;
        this.narrator = new Narrator(tools);
    }

    /** Why the neural voice cannot speak, if it cannot. Quick, as it loads no model. */
    public Optional<String> neuralVoiceProblem() {
        return narrator.neuralVoiceProblem();
    }

    /**
     * Renders a video, and its captions beside it under the same base name. Throws {@link BadInputException} for a
     * storyboard that cannot be used and {@link WorkFailedException} when a tool fails or the thread is interrupted;
     * either way nothing is written, and an earlier file of that name is kept.
     *
     * @param mediaFolder what the storyboard's pictures and music are relative to
     * @param progress called on this thread with shares that rise to 1
     */
    public Rendered render(
            Storyboard storyboard, Path mediaFolder, Path video, RenderOptions options, DoubleConsumer progress) {
        Plan plan = Plan.of(storyboard, mediaFolder, narrator);
        Ffmpeg ffmpeg = new Ffmpeg(tools);

        Destination destination = Destination.prepare(video);
        Set<String> notes = new LinkedHashSet<>();
        Typeface typeface = Branding.typeface(plan, tools.fonts(), notes::add);
        Progress bar = new Progress(progress);
        try (Scratch scratch = Scratch.create()) {
            Phrasing phrasing = new Phrasing(typeface, plan.style().captions());
            Timeline timeline = Timeline.narrate(
                    plan,
                    narrator,
                    phrasing,
                    scratch.resolve("voice.raw"),
                    notes::add,
                    share -> bar.reach(SPEECH_SHARE * share));

            double frameShare = (LAST_FRAME_SHARE - bar.share) / timeline.frames();
            Path sound = new Soundtrack(ffmpeg, scratch, timeline.seconds(), notes::add)
                    .mix(timeline.speech(), plan.music(notes::add));

            Path encoded = scratch.resolve("video.mp4");
            Film film = new Film(plan, ffmpeg, typeface, notes::add);
            try (Encoder encoder = new Encoder(ffmpeg, plan.layout(), options, sound, encoded)) {
                for (TimedScene scene : timeline.scenes()) {
                    // The last scene's pictures are garbage. Left to itself, the JVM would grow its heap instead.
                    System.gc();
                    film.play(scene, frame -> {
                        encoder.write(frame);
                        bar.advance(frameShare);
                    });
                }
                encoder.finish();
            }

            destination.deliver(
                    encoded, Subtitles.srt(timeline.scenes(), new Phrasing(typeface, Style.CaptionStyle.PHRASE)));
            if (!typeface.missingCharacters().isEmpty()) {
                notes.add("No font has these characters, so they are not shown: "
                        + String.join(" ", typeface.missingCharacters()));
            }
            bar.reach(1);
            return new Rendered(
                    video,
                    destination.captions(),
                    timeline.seconds(),
                    timeline.narration().voice(),
                    List.copyOf(notes));
        } catch (IOException e) {
            throw new WorkFailedException("%s could not be written: %s".formatted(video, e.getMessage()), e);
        }
    }

    /** Never goes back, even when a second voice starts the speech over. */
    private static final class Progress {
        private final DoubleConsumer listener;
        private double share;

        Progress(DoubleConsumer listener) {
            this.listener = listener;
        }

        void reach(double reached) {
            share = Math.max(share, reached);
            listener.accept(share);
        }

        void advance(double step) {
            reach(share + step);
        }
    }
}
