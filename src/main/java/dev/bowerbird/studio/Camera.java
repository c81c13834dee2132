package dev.bowerbird.studio;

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
import dev.bowerbird.render.speech.Narration;
import dev.bowerbird.studio.length.Tailoring;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;

/** Renders a written item into the media store. Blocks. */
@ApplicationScoped
class Camera {
    private final MediaStore media;
    private final Renderer renderer;
    private final Tools tools;
    private final Path bench;

    Camera(MediaStore media, Tools tools, StudioFolder studio) {
        this.media = media;
        this.renderer = new Renderer(tools, RenderCache.of(tools));
        this.tools = tools;
        this.bench = studio.local().resolve("work");
    }

    /** The item with its video. Two calls at once must be for items of different ids. */
    Item film(Item item, DoubleConsumer progress) throws IOException {
        Fence fence = Fence.ofThisThread();
        try (Scratch scratch = Scratch.succeeding(bench, item.id())) {
            Rendered rendered = render(
                    item.storyboard(),
                    RenderOptions.DEFAULT.withEncoder(null, tools),
                    scratch.resolve("video.mp4"),
                    fraction -> {
                        fence.check();
                        progress.accept(fraction);
                    });
            Provenance provenance = withVoice(item.provenance(), rendered.voice())
                    .with(new Provenance.Generator(
                            Provenance.Job.RENDERER, "built-in, encoded by ffmpeg with " + rendered.encoder()));
            Path probes = scratch.resolve("probes.json");
            Json.mapper().writeValue(probes.toFile(), rendered.contents().probes());
            Video video = new Video(
                    media.put(rendered.video()),
                    media.put(rendered.captions()),
                    rendered.seconds(),
                    rendered.contents().starts(),
                    media.put(probes),
                    null);
            return Tailoring.checked(item.rendered(video, provenance, rendered.notes()), rendered.seconds());
        }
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
