package dev.bowerbird.render;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Tools;
import dev.bowerbird.render.encoding.Codec;
import dev.bowerbird.render.encoding.Hardware;
import dev.bowerbird.render.frame.Layout;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How the frames are encoded.
 *
 * @param hardware tried before x264
 */
public record RenderOptions(
        String preset, int crf, @Nullable Hardware hardware) {

    private static final List<String> PRESETS =
            List.of("ultrafast", "superfast", "veryfast", "faster", "fast", "medium", "slow", "slower", "veryslow");

    /** Each thread holds several frames, so more would break the memory limit. */
    private static final int MOST_THREADS = 4;

    private static final String DEVICE_VARIABLE = "BOWERBIRD_VAAPI_DEVICE";
    private static final String USUAL_DEVICE = "/dev/dri/renderD128";

    /** At a CRF of 23. Every six steps of the CRF halve it, as they do for x264. */
    private static final double BITS_A_PIXEL = 0.1;

    public static final RenderOptions DEFAULT = new RenderOptions("veryfast", 21);

    public RenderOptions {
        if (!PRESETS.contains(preset)) {
            throw new BadInputException(
                    "The preset \"%s\" is not known. Use one of %s.".formatted(preset, String.join(", ", PRESETS)));
        }
        // 0 would be lossless, which the High profile cannot hold.
        if (crf < 1 || crf > 51) {
            throw new BadInputException("The CRF is %d. Give a number from 1 (best) to 51 (smallest).".formatted(crf));
        }
    }

    public RenderOptions(String preset, int crf) {
        this(preset, crf, null);
    }

    /** With the encoder of that name or, if none is named, the one that the environment sets. */
    public RenderOptions withEncoder(@Nullable String name, Tools tools) {
        return new RenderOptions(
                preset,
                crf,
                Optional.ofNullable(name)
                        .or(() -> tools.variable(Hardware.VARIABLE))
                        .flatMap(Hardware::named)
                        .orElse(null));
    }

    Codec software() {
        int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
        return new Codec.X264(preset, crf, threads, PRESETS.indexOf(preset) > PRESETS.indexOf("veryfast"));
    }

    Optional<Codec> accelerated(Layout layout, Tools tools) {
        double pixelsASecond = (double) layout.width() * layout.height() * Layout.FRAMES_PER_SECOND;
        return Optional.ofNullable(hardware).map(chip -> switch (chip) {
            case NVENC -> new Codec.Nvenc(crf);
            case VAAPI -> new Codec.Vaapi(crf, tools.variable(DEVICE_VARIABLE).orElse(USUAL_DEVICE));
            case VIDEOTOOLBOX ->
                new Codec.VideoToolbox(
                        (int) Math.ceil(pixelsASecond * BITS_A_PIXEL * Math.pow(2, (23 - crf) / 6.0) / 1000));
        });
    }
}
