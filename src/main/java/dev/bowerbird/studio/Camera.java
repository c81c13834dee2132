package dev.bowerbird.studio;

import dev.bowerbird.cluster.Cluster;
import dev.bowerbird.cluster.RenderJobs;
import dev.bowerbird.core.Fence;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.MediaStore;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Tools;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.Video;
import dev.bowerbird.render.RenderCache;
import dev.bowerbird.render.RenderOptions;
import dev.bowerbird.render.Rendered;
import dev.bowerbird.render.Renderer;
import dev.bowerbird.render.Take;
import dev.bowerbird.render.speech.Narration;
import dev.bowerbird.studio.length.Tailoring;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/** Renders a written item into the media store, here or as a Kubernetes Job. Blocks. */
@ApplicationScoped
class Camera {
    private record Shot(Path video, Take take) {}

    private final Cluster cluster;
    private final MediaStore media;
    private final Renderer renderer;
    private final Tools tools;
    private final Path bench;

    Camera(MediaStore media, Tools tools, StudioFolder studio, Cluster cluster) {
        this.cluster = cluster;
        this.media = media;
        this.renderer = new Renderer(tools, RenderCache.of(tools));
        this.tools = tools;
        this.bench = studio.local().resolve("work");
    }

    /** The item with its video. Two calls at once must be for items of different ids. */
    Item film(Item item, DoubleConsumer progress) throws IOException {
        Fence fence = Fence.ofThisThread();
        try (Scratch scratch = Scratch.succeeding(bench, item.id())) {
            Shot shot = shoot(item.storyboard(), scratch.resolve("video.mp4"), fraction -> {
                fence.check();
                progress.accept(fraction);
            });
            Take take = shot.take();
            Provenance provenance = withVoice(item.provenance(), take.voice())
                    .with(new Provenance.Generator(
                            Provenance.Job.RENDERER, "built-in, encoded by ffmpeg with " + take.encoder()));
            Video video = new Video(
                    media.put(shot.video()),
                    media.put(Files.writeString(scratch.resolve("captions.srt"), take.captions())),
                    take.seconds(),
                    take.starts(),
                    media.put(Files.write(
                            scratch.resolve("probes.json"), Json.mapper().writeValueAsBytes(take.probes()))),
                    null);
            return Tailoring.checked(item.rendered(video, provenance, take.notes()), take.seconds());
        }
    }

    /** How many of a cycle's items it is worth filming together. */
    int atOnce() {
        return cluster.jobsAtOnce().orElse(RenderLine.RENDERS_AT_ONCE);
    }

    private Shot shoot(Storyboard storyboard, Path video, DoubleConsumer progress) throws IOException {
        Optional<RenderJobs> jobs = cluster.jobs();
        if (jobs.isPresent()) {
            return new Shot(video, jobs.get().render(storyboard, media.folder(), video, progress));
        }
        Rendered rendered = render(storyboard, RenderOptions.DEFAULT.withEncoder(null, tools), video, progress);
        return new Shot(rendered.video(), Take.of(rendered));
    }

    /** Whoever made the voiceovers has named their voice already. */
    private static Provenance withVoice(Provenance provenance, String voice) {
        return voice.equals(Narration.VOICEOVER) && !provenance.voices().isEmpty()
                ? provenance
                : provenance.with(new Provenance.Generator(Provenance.Job.VOICE, voice));
    }

    Rendered render(Storyboard storyboard, RenderOptions options, Path video, DoubleConsumer progress) {
        return renderer.render(storyboard, media.folder(), video, options, progress);
    }
}
