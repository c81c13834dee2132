package dev.bowerbird.render.bench;

import dev.bowerbird.core.Tools;
import dev.bowerbird.render.RawVideo;
import dev.bowerbird.render.RenderOptions;
import dev.bowerbird.render.frame.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The least that a video can take: x264 alone, on its finished frames. */
public final class Floor {

    private Floor() {}

    public static double seconds(RawVideo raw, RenderOptions options, Tools tools, Path video) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(tools.ffmpeg().orElseThrow(Tools.missing("ffmpeg")).toString());
        String input = "-v error -nostdin -y -f rawvideo -pix_fmt yuv420p -video_size %sx%s -framerate %s -i"
                .formatted(raw.layout().width(), raw.layout().height(), Layout.FRAMES_PER_SECOND);
        command.addAll(List.of(input.split(" ")));
        command.add("file:" + raw.file());
        command.addAll(List.of("-c:v", "libx264", "-preset", options.preset(), "-crf", String.valueOf(options.crf())));
        command.add("file:" + video);
        return Stopwatch.time(command, Map.of()).seconds();
    }
}
