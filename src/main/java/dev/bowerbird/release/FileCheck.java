package dev.bowerbird.release;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Program;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Tools;
import dev.bowerbird.item.Accessibility;
import dev.bowerbird.release.Finding.Gate;
import dev.bowerbird.render.text.CaptionProbe;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Measures the finished file itself, trusting nothing that the renderer said of it. Blocks. */
final class FileCheck {

    private static final double STREAM_MISMATCH_SECONDS = 0.5;
    private static final double TARGET_LUFS = -14;
    private static final double LUFS_TOLERANCE = 1;
    private static final double HIGHEST_PEAK_DBTP = -1;
    private static final double BLACK_SECONDS = 0.5;
    private static final double FROZEN_SECONDS = 3;

    private static final Duration LIMIT = Duration.ofMinutes(5);
    private static final Pattern LOUDNESS_SUMMARY =
            Pattern.compile("Summary:.*?I:\\s+(\\S+) LUFS.*?Peak:\\s+(\\S+) dBFS", Pattern.DOTALL);

    private final Tools tools;
    private volatile @Nullable Passed lastPassed;

    private record Passed(String hash, @Nullable List<CaptionProbe> probes, Inspection inspection) {}

    FileCheck(Tools tools) {
        this.tools = tools;
    }

    /**
     * The bytes that passed last are not played again. They are hashed here, since a stored file can be damaged.
     *
     * @param probes null where they were not recorded
     */
    Inspection of(Path video, Length allowed, @Nullable List<CaptionProbe> probes) throws IOException {
        if (!Files.isReadable(video)) {
            return measure(video, allowed, probes);
        }
        String hash = Hashes.of(video) + allowed;
        Passed last = lastPassed;
        if (last != null && last.hash().equals(hash) && Objects.equals(last.probes(), probes)) {
            return last.inspection();
        }
        Inspection inspection = measure(video, allowed, probes);
        if (inspection.findings().isEmpty()) {
            lastPassed = new Passed(hash, probes, inspection);
        }
        return inspection;
    }

    /** For a file of any length. Null when it does not play. */
    @Nullable
    Accessibility accessibility(Path video, @Nullable List<CaptionProbe> probes) throws IOException {
        return play(video, seconds(probe(video), "video").orElse(0), probes).accessibility();
    }

    private Inspection measure(Path video, Length allowed, @Nullable List<CaptionProbe> probes) throws IOException {
        JsonNode streams = probe(video);
        OptionalDouble pictureSeconds = seconds(streams, "video");
        OptionalDouble soundSeconds = seconds(streams, "audio");
        if (pictureSeconds.isEmpty() || soundSeconds.isEmpty()) {
            return Inspection.unplayable(new Finding(
                    Gate.STREAMS,
                    "the file has no %s stream that can be read."
                            .formatted(pictureSeconds.isEmpty() ? "video" : "audio")));
        }
        double seconds = pictureSeconds.getAsDouble();
        List<Finding> findings = new ArrayList<>();
        if (Math.abs(seconds - soundSeconds.getAsDouble()) > STREAM_MISMATCH_SECONDS) {
            findings.add(new Finding(
                    Gate.STREAMS,
                    "the picture lasts %.1f s but the sound %.1f s.".formatted(seconds, soundSeconds.getAsDouble())));
        }
        allowed.fault(seconds).ifPresent(findings::add);
        Inspection played = play(video, seconds, probes);
        findings.addAll(played.findings());
        return new Inspection(findings, played.accessibility());
    }

    private JsonNode probe(Path video) {
        String ffprobe = tools.ffprobe().orElseThrow(Tools.missing("ffprobe")).toString();
        Program.Result result = Program.run(
                LIMIT,
                List.of(
                        ffprobe,
                        "-v",
                        "error",
                        "-of",
                        "json",
                        "-show_entries",
                        "stream=codec_type,duration",
                        "file:" + video));
        return Json.read(result.succeeded() ? result.out() : "{}", JsonNode.class)
                .path("streams");
    }

    private static OptionalDouble seconds(JsonNode streams, String type) {
        return streams.valueStream()
                .filter(stream -> stream.path("codec_type").asText().equals(type))
                .mapToDouble(stream -> stream.path("duration").asDouble())
                .findFirst();
    }

    /** Decodes the file once, for picture, captions and sound. */
    private Inspection play(Path video, double seconds, @Nullable List<CaptionProbe> probes) throws IOException {
        try (Scratch scratch = Scratch.create()) {
            Path frames = scratch.resolve("frames.rgb");
            Path captions = scratch.resolve("captions.rgb");
            ContrastWatch letters = new ContrastWatch(Objects.requireNonNullElse(probes, List.of()));
            List<String> command = decodeCommand(video, frames);
            command.addAll(letters.output(captions));
            Program.Result decoded = Program.run(LIMIT, command);
            PictureWatch watch = decoded.succeeded() ? watch(frames) : new PictureWatch();
            if (!decoded.succeeded()
                    || (double) watch.frames() / PictureWatch.FPS < seconds - STREAM_MISMATCH_SECONDS) {
                return Inspection.unplayable(
                        new Finding(Gate.STREAMS, "the file is damaged and does not play to its end."));
            }
            Accessibility.Contrast contrast = letters.measure(captions).orElse(null);
            return new Inspection(
                    Stream.concat(sound(decoded.err()).stream(), picture(watch).stream())
                            .toList(),
                    new Accessibility(
                            contrast, contrast == null ? whyUnmeasured(probes) : null, watch.mostFlashesInASecond()));
        }
    }

    private static String whyUnmeasured(@Nullable List<CaptionProbe> probes) {
        if (probes == null) {
            return "there is no record of where its captions are";
        }
        if (probes.isEmpty()) {
            return "it has no captions";
        }
        return probes.stream().allMatch(probe -> probe.words().isEmpty())
                ? "the letters are too small to measure"
                : "the file lacks frames that should show a caption";
    }

    private List<String> decodeCommand(Path video, Path frames) {
        String shrink =
                "fps=%s,scale=%s:%s:flags=area".formatted(PictureWatch.FPS, PictureWatch.COLUMNS, PictureWatch.ROWS);
        List<String> command = new ArrayList<>();
        command.add(tools.ffmpeg().orElseThrow(Tools.missing("ffmpeg")).toString());
        command.addAll(List.of("-hide_banner", "-nostats", "-nostdin", "-xerror", "-i", "file:" + video));
        command.addAll(
                List.of("-map", "0:v:0", "-vf", shrink, "-pix_fmt", "rgb24", "-f", "rawvideo", "file:" + frames));
        command.addAll(List.of("-map", "0:a:0", "-af", "ebur128=peak=true:framelog=verbose", "-f", "null", "-"));
        return command;
    }

    private static PictureWatch watch(Path frames) throws IOException {
        PictureWatch watch = new PictureWatch();
        try (InputStream in = Files.newInputStream(frames)) {
            for (long left = Files.size(frames) / PictureWatch.FRAME_BYTES; left > 0; left--) {
                watch.see(in.readNBytes(PictureWatch.FRAME_BYTES));
            }
        }
        return watch;
    }

    private static List<Finding> sound(String log) {
        // Some versions of ffmpeg also print an empty summary while they set up; the last one counts.
        Optional<MatchResult> summary = LOUDNESS_SUMMARY.matcher(log).results().reduce((earlier, later) -> later);
        if (summary.isEmpty()) {
            return List.of(new Finding(Gate.LOUDNESS, "it could not be measured."));
        }
        double lufs = decibels(summary.get().group(1));
        double peak = decibels(summary.get().group(2));
        List<Finding> findings = new ArrayList<>();
        if (Math.abs(lufs - TARGET_LUFS) > LUFS_TOLERANCE) {
            findings.add(new Finding(
                    Gate.LOUDNESS,
                    "it is %.1f LUFS, not within %.0f of %.0f.".formatted(lufs, LUFS_TOLERANCE, TARGET_LUFS)));
        }
        if (peak > HIGHEST_PEAK_DBTP) {
            findings.add(new Finding(
                    Gate.LOUDNESS, "it peaks at %.1f dBTP, above %.0f.".formatted(peak, HIGHEST_PEAK_DBTP)));
        }
        return findings;
    }

    private static double decibels(String printed) {
        return printed.equals("-inf") ? Double.NEGATIVE_INFINITY : Double.parseDouble(printed);
    }

    private static List<Finding> picture(PictureWatch watch) {
        List<Finding> findings = new ArrayList<>();
        if (watch.longestBlackSeconds() >= BLACK_SECONDS) {
            findings.add(
                    new Finding(Gate.BLACK, "the picture is black for %.1f s.".formatted(watch.longestBlackSeconds())));
        }
        if (watch.longestFrozenSeconds() >= FROZEN_SECONDS) {
            findings.add(new Finding(
                    Gate.FROZEN, "the picture stands still for %.1f s.".formatted(watch.longestFrozenSeconds())));
        }
        if (watch.mostFlashesInASecond() > Accessibility.MOST_FLASHES) {
            findings.add(new Finding(
                    Gate.FLASHES,
                    "it flashes %.1f times in one second; the limit is %d."
                            .formatted(watch.mostFlashesInASecond(), Accessibility.MOST_FLASHES)));
        }
        return findings;
    }
}
