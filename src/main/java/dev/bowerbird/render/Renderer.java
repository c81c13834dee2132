package dev.bowerbird.render;

import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Style;
import dev.bowerbird.render.encoding.Codec;
import dev.bowerbird.render.encoding.EncodingFailure;
import dev.bowerbird.render.encoding.Splicer;
import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.speech.Narrator;
import dev.bowerbird.render.text.Phrasing;
import dev.bowerbird.render.text.Typeface;
import dev.bowerbird.render.tool.Ffmpeg;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;

/** Turns a storyboard into an MP4 and an SRT file. Each call blocks; calls at the same time take turns. */
public final class Renderer {
    /** Roughly the share of the time that passes before the first frame. */
    private static final double SPEECH_SHARE = 0.2;

    private static final double LAST_FRAME_SHARE = 0.99;

    private final Tools tools;
    private final RenderCache cache;
    private final Narrator narrator;
    private final Stages stages = new Stages();

    /** What the filming of one video works with. */
    private record Job(Plan plan, Timeline timeline, Typeface typeface, StretchShelf shelf, Progress bar) {}

    /** One that keeps nothing between renders. */
    public Renderer(Tools tools) {
        this(tools, RenderCache.NONE);
    }

    public Renderer(Tools tools, RenderCache cache) {
        this.tools = tools;
        this.cache = cache;
        this.narrator = new Narrator(tools, cache.folder());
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
     * @param progress called on this thread with shares that rise to 1, once no earlier render is being filmed
     */
    public Rendered render(
            Storyboard storyboard, Path mediaFolder, Path video, RenderOptions options, DoubleConsumer progress) {
        Plan plan = Plan.of(storyboard, mediaFolder, narrator);
        Ffmpeg ffmpeg = new Ffmpeg(tools);
        Destination destination = Destination.prepare(video);
        Set<String> notes = new LinkedHashSet<>();
        Typeface typeface = Branding.typeface(plan, tools.fonts(), notes::add);
        try (Stages.Pass pass = stages.enter();
                Scratch scratch = Scratch.create()) {
            Progress bar = new Progress(share -> {
                if (pass.inFront()) {
                    progress.accept(share);
                }
            });
            Timeline timeline = Timeline.narrate(
                    plan,
                    narrator,
                    typeface,
                    scratch.resolve("voice.raw"),
                    notes::add,
                    share -> bar.reach(SPEECH_SHARE * share));

            pass.advance();
            Reel.Wound wound;
            Path sound;
            try (Mixing mixing = new Mixing(plan, timeline, ffmpeg, scratch)) {
                wound = film(new Job(plan, timeline, typeface, new StretchShelf(cache, scratch), bar), options, notes);
                sound = mixing.track(notes::add);
            } finally {
                cache.prune();
            }
            notes.addAll(wound.notes());
            Path encoded = Splicer.splice(ffmpeg, scratch, wound.stretches(), sound, storyboard.comment());
            destination.deliver(
                    encoded, Subtitles.srt(timeline.scenes(), new Phrasing(typeface, Style.CaptionStyle.PHRASE)));
            typeface.missingNote().ifPresent(notes::add);
            bar.reach(1);
            return new Rendered(
                    video,
                    destination.captions(),
                    timeline.seconds(),
                    timeline.narration().voice(),
                    List.copyOf(notes),
                    wound.codec(),
                    wound.reusedFrames() / (double) Layout.FRAMES_PER_SECOND,
                    new Contents(plan, typeface, timeline.scenes()));
        } catch (IOException e) {
            throw new WorkFailedException("%s could not be written: %s".formatted(video, e.getMessage()), e);
        }
    }

    /** Only a try shows whether a graphics chip works: the driver, the size and other programs all have a say. */
    private Reel.Wound film(Job job, RenderOptions options, Set<String> notes) throws IOException {
        Optional<Codec> accelerated = options.accelerated(job.plan().layout(), tools);
        if (accelerated.isPresent()) {
            try {
                return film(job, accelerated.get());
            } catch (EncodingFailure e) {
                notes.add("%s does not work here, so x264 took its place. %s"
                        .formatted(accelerated.get().name(), e.getMessage()));
            }
        }
        return film(job, options.software());
    }

    private Reel.Wound film(Job job, Codec codec) throws IOException {
        Progress bar = job.bar();
        double frameShare = (LAST_FRAME_SHARE - bar.share) / job.timeline().frames();
        try (Reel reel = new Reel(
                job.plan(), tools, job.typeface(), codec, job.shelf(), frames -> bar.advance(frames * frameShare))) {
            return reel.wind(job.timeline().scenes());
        }
    }

    /** How long each scene would last, by its number. It speaks the storyboard and paints nothing. */
    public Map<Integer, Double> sceneSeconds(Storyboard storyboard, Path mediaFolder) {
        Plan plan = Plan.of(storyboard, mediaFolder, narrator);
        Typeface typeface = new Typeface(tools.fonts(), plan.language());
        try (Scratch scratch = Scratch.create()) {
            return Timeline.narrate(plan, narrator, typeface, scratch.resolve("voice.raw"), _ -> {}, _ -> {})
                    .scenes()
                    .stream()
                    .collect(Collectors.toMap(TimedScene::number, TimedScene::seconds));
        } catch (IOException e) {
            throw new WorkFailedException("The narration could not be timed: " + e.getMessage(), e);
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
