package dev.bowerbird.release;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.Program;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Tools;
import dev.bowerbird.release.Finding.Gate;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Measures the finished file itself, trusting nothing that the renderer said of it. Blocks. */
final class FileCheck {

    private static final double STREAM_MISMATCH_SECONDS = 0.5;
    private static final double TARGET_LUFS = -14;
    private static final double LUFS_TOLERANCE = 1;
    private static final double HIGHEST_PEAK_DBTP = -1;
    private static final double BLACK_SECONDS = 0.5;
    private static final double FROZEN_SECONDS = 3;
    private static final int MOST_FLASHES = 3;

    private static final Duration LIMIT = Duration.ofMinutes(5);
    private static final Pattern LOUDNESS_SUMMARY =
            Pattern.compile("Summary:.*?I:\\s+(\\S+) LUFS.*?Peak:\\s+(\\S+) dBFS", Pattern.DOTALL);

    private final Tools tools;
    private volatile String lastPassed = "";

    FileCheck(Tools tools) {
        this.tools = tools;
    }

    /** The bytes that passed last are not played again. They are hashed here, since a stored file can be damaged. */
    List<Finding> of(Path video, Length allowed) throws IOException {
        if (!Files.isReadable(video)) {
            return measure(video, allowed);
        }
        String hash = Hashes.of(video) + allowed;
        List<Finding> findings = hash.equals(lastPassed) ? List.of() : measure(video, allowed);
        if (findings.isEmpty()) {
            lastPassed = hash;
        }
        return findings;
    }

    private List<Finding> measure(Path video, Length allowed) throws IOException {
        JsonNode streams = probe(video);
        OptionalDouble pictureSeconds = seconds(streams, "video");
        OptionalDouble soundSeconds = seconds(streams, "audio");
        if (pictureSeconds.isEmpty() || soundSeconds.isEmpty()) {
            return List.of(new Finding(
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
        findings.addAll(play(video, seconds));
        return findings;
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

    /** Decodes the file once, for both picture and sound. */
    private List<Finding> play(Path video, double seconds) throws IOException {
        try (Scratch scratch = Scratch.create()) {
            Path frames = scratch.resolve("frames.rgb");
            Program.Result decoded = Program.run(LIMIT, decodeCommand(video, frames));
            PictureWatch watch = decoded.succeeded() ? watch(frames) : new PictureWatch();
            if ((double) watch.frames() / PictureWatch.FPS < seconds - STREAM_MISMATCH_SECONDS) {
                return List.of(new Finding(Gate.STREAMS, "the file is damaged and does not play to its end."));
            }
            return Stream.concat(sound(decoded.err()).stream(), picture(watch).stream())
                    .toList();
        }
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
        if (watch.mostFlashesInASecond() > MOST_FLASHES) {
            findings.add(new Finding(
                    Gate.FLASHES,
                    "it flashes %.1f times in one second; the limit is %d."
                            .formatted(watch.mostFlashesInASecond(), MOST_FLASHES)));
        }
        return findings;
    }
}
