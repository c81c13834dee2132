package dev.bowerbird.cli;

import dev.bowerbird.core.Tools;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.render.RenderCache;
import dev.bowerbird.render.RenderOptions;
import dev.bowerbird.render.Rendered;
import dev.bowerbird.render.Renderer;
import dev.bowerbird.render.StoryboardFile;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "render", description = "Render a storyboard to an MP4, with an SRT file beside it.")
class RenderCommand implements Action.Standalone {
    @RegisterForReflection
    record Result(
            String video, String captions, double seconds, List<String> notes, String encoder, double reusedSeconds) {}

    @Parameters(paramLabel = "STORYBOARD", description = "A storyboard's JSON file.")
    Path storyboard;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.mp4",
            required = true,
            description = "The video to write.")
    Path output = Path.of("");

    @Option(names = "--preset", paramLabel = "P", description = "The x264 preset. Default: ${DEFAULT-VALUE}.")
    String preset = RenderOptions.DEFAULT.preset();

    @Option(
            names = "--crf",
            paramLabel = "N",
            description = "The x264 quality; lower is better. Default: ${DEFAULT-VALUE}.")
    int crf = RenderOptions.DEFAULT.crf();

    @Option(
            names = "--encoder",
            paramLabel = "E",
            description = "x264, nvenc, vaapi or videotoolbox. Default: BOWERBIRD_ENCODER, or x264.")
    @Nullable
    String encoder;

    @Option(names = "--no-cache", description = "Make every scene anew, and keep none.")
    boolean noCache;

    @Override
    public int run(CommonOptions options) {
        Path file = storyboard.toAbsolutePath();
        Storyboard scenes = StoryboardFile.read(file);
        Tools tools = Tools.fromEnvironment();
        ProgressBar bar = new ProgressBar();
        Rendered rendered;
        try {
            rendered = new Renderer(tools, noCache ? RenderCache.NONE : RenderCache.of(tools))
                    .render(
                            scenes,
                            Objects.requireNonNull(file.getParent()),
                            output.toAbsolutePath(),
                            new RenderOptions(preset, crf).withEncoder(encoder, tools),
                            bar::show);
        } finally {
            bar.end();
        }
        rendered.notes().forEach(note -> System.err.println("Note: " + Terminal.plain(note)));
        options.print(
                new Result(
                        rendered.video().toString(),
                        rendered.captions().toString(),
                        rendered.seconds(),
                        rendered.notes(),
                        rendered.encoder(),
                        rendered.reusedSeconds()),
                List.of("Wrote %s (%d s) and its captions."
                        .formatted(rendered.video(), Math.round(rendered.seconds()))));
        return ExitCodes.SUCCESS;
    }
}
