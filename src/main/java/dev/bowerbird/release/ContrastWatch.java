package dev.bowerbird.release;

import dev.bowerbird.item.Accessibility;
import dev.bowerbird.render.text.CaptionProbe;
import java.awt.Rectangle;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Measures the contrast of captions on decoded frames, at the pixels where the renderer says that it put them. */
final class ContrastWatch {
    private record Reading(double ratio, int frame) {}

    private final List<CaptionProbe> probes;
    private final Rectangle area = new Rectangle(0, 0, -1, -1);

    ContrastWatch(List<CaptionProbe> all) {
        probes = all.stream().filter(probe -> !probe.words().isEmpty()).toList();
        probes.stream()
                .flatMap(probe -> probe.words().stream())
                .flatMap(word -> Stream.concat(word.letters().stream(), word.around().stream()))
                // ffmpeg crops to even positions, as four pixels share their colour.
                .forEach(pixel -> area.add(new Rectangle(pixel.x() & ~1, pixel.y() & ~1, 2, 2)));
    }

    /** One more output for the ffmpeg command that plays the video. None when there is nothing to measure. */
    List<String> output(Path frames) {
        if (probes.isEmpty()) {
            return List.of();
        }
        String wanted =
                probes.stream().map(probe -> "eq(n," + probe.frame() + ")").collect(Collectors.joining("+"));
        String filter = "select='%s',crop=%s:%s:%s:%s".formatted(wanted, area.width, area.height, area.x, area.y);
        return List.of(
                "-map",
                "0:v:0",
                "-vf",
                filter,
                "-fps_mode",
                "passthrough",
                "-pix_fmt",
                "rgb24",
                "-f",
                "rawvideo",
                "file:" + frames);
    }

    /** Reads what that output wrote. */
    Optional<Accessibility.Contrast> measure(Path frames) throws IOException {
        int frameBytes = 3 * area.width * area.height;
        if (probes.isEmpty() || Files.size(frames) != (long) frameBytes * probes.size()) {
            return Optional.empty();
        }
        List<Reading> readings = new ArrayList<>();
        try (InputStream in = Files.newInputStream(frames)) {
            for (CaptionProbe probe : probes) {
                byte[] frame = in.readNBytes(frameBytes);
                probe.words().forEach(word -> readings.add(new Reading(ratio(frame, word), probe.frame())));
            }
        }
        readings.sort(Comparator.comparingDouble(Reading::ratio));
        return Optional.of(new Accessibility.Contrast(
                tenths(readings.getFirst().ratio()),
                tenths(readings.getFirst().frame() / (double) PictureWatch.FPS),
                tenths(readings.get(readings.size() / 2).ratio()),
                readings.size()));
    }

    private double ratio(byte[] frame, CaptionProbe.WordProbe word) {
        double letters = medianLuminance(frame, word.letters());
        double around = medianLuminance(frame, word.around());
        return (Math.max(letters, around) + 0.05) / (Math.min(letters, around) + 0.05);
    }

    private double medianLuminance(byte[] frame, List<CaptionProbe.Pixel> pixels) {
        return pixels.stream()
                .mapToDouble(
                        pixel -> PictureWatch.luminance(frame, (pixel.y() - area.y) * area.width + pixel.x() - area.x))
                .sorted()
                .toArray()[pixels.size() / 2];
    }

    /** Rounded down, so that a ratio just short of the standard is not shown as meeting it. */
    private static double tenths(double value) {
        return Math.floor(10 * value) / 10;
    }
}
