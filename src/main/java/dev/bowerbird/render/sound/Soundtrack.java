package dev.bowerbird.render.sound;

import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.render.tool.Ffmpeg;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Mixes voice and music into the video's AAC track, at -14 LUFS with a true peak of at most -1 dBTP. */
public final class Soundtrack {
    private static final double TARGET_LUFS = -14;
    private static final double CLOSE_ENOUGH_LU = 0.4;
    private static final double NEGLIGIBLE_LU = 0.2;
    private static final double MAX_TRUE_PEAK_DB = -1.1;

    /** AAC adds to peaks, so the limiter starts well below the limit. */
    private static final double FIRST_CEILING_DB = -2.2;

    private static final int MAX_TRIES = 5;

    /**
     * Intensity stereo garbles a centred voice over wide music into clicks, up to 3 dB above any ceiling. Noise
     * substitution and shaping throw smaller peaks, and none of the three is needed at this bit rate.
     */
    private static final String AAC = "-c:a aac -aac_coder fast -aac_is 0 -aac_pns 0 -aac_tns 0 -b:a 192k";

    private final Ffmpeg ffmpeg;
    private final Scratch scratch;
    private final double seconds;
    private final int steps;
    private final Consumer<String> notes;
    private int encodings;

    /** The narration as 16-bit little-endian mono, in step with the video. */
    public record Speech(Path pcm, int sampleRate, List<Ducking.Span> spans) {}

    public record Music(Path file, double startSeconds, double underVoiceDb) {}

    /** The voice or the music, which can be had at its place in the mix or some decibels above. */
    private interface Part {
        Mix.Stem lifted(double decibels);
    }

    public Soundtrack(Ffmpeg ffmpeg, Scratch scratch, double seconds, Consumer<String> notes) {
        this.ffmpeg = ffmpeg;
        this.scratch = scratch;
        this.seconds = seconds;
        this.steps = (int) Math.ceil(seconds * Pcm.STEPS_A_SECOND);
        this.notes = notes;
    }

    /** With neither voice nor music the track is silent, because players and platforms expect one. */
    public Path mix(@Nullable Speech speech, @Nullable Music music) throws IOException {
        List<Part> stems = new ArrayList<>();
        if (speech != null) {
            voiceStem(speech).ifPresent(stems::add);
        }
        if (music != null) {
            musicStem(music, speech == null ? List.of() : speech.spans()).ifPresent(stems::add);
        }
        Path track = scratch.resolve("sound.m4a");
        if (stems.isEmpty()) {
            ffmpeg.command()
                    .with(String.format(
                            Locale.ROOT, "-f lavfi -i anullsrc=r=48000:cl=stereo -t %.6f -c:a aac", seconds))
                    .file(track)
                    .run();
        } else {
            master(stems, track);
        }
        return track;
    }

    /** Limited in the mix alone, the voice would lose more than the music does, and the gap between them shrink. */
    private Optional<Part> voiceStem(Speech speech) throws IOException {
        Pcm voice = new Pcm(scratch.resolve("voice.f32"), 1);
        ffmpeg.command()
                .with(String.format(Locale.ROOT, "-f s16le -ar %d -ac 1", speech.sampleRate()))
                .input(speech.pcm())
                .with("-af aformat=sample_fmts=flt,highpass=f=60 " + voice.format())
                .file(voice.file())
                .run();
        Levels levels = Meter.read(voice, steps);
        return levels.silent()
                ? Optional.empty()
                : Optional.of(lift -> new Mix.Stem(voice, levels.gainsFor(TARGET_LUFS + lift, FIRST_CEILING_DB)));
    }

    private Optional<Part> musicStem(Music music, List<Ducking.Span> speech) {
        try {
            Pcm looped = loop(music);
            Levels levels = Meter.read(looped, steps);
            if (levels.silent()) {
                throw new IOException("it is silent");
            }
            double gainDb = TARGET_LUFS - (speech.isEmpty() ? 0 : music.underVoiceDb()) - levels.lufs();
            return Optional.of(lift -> new Mix.Stem(looped, new Ducking(speech, seconds).gains(steps, gainDb + lift)));
        } catch (IOException | WorkFailedException e) {
            notes.accept("The music %s was left out: %s.".formatted(music.file().getFileName(), e.getMessage()));
            return Optional.empty();
        }
    }

    /** Also evens out the music's level, so that a loud passage does not drown the voice. */
    private Pcm loop(Music music) throws IOException {
        if (!Files.isRegularFile(music.file())) {
            throw new IOException("there is no such file");
        }
        double length =
                ffmpeg.probe(music.file(), "a").path("format").path("duration").asDouble(0);
        double start = length > 0 ? music.startSeconds() % length : 0;
        Pcm looped = new Pcm(scratch.resolve("music.f32"), 2);
        ffmpeg.command()
                .with("-stream_loop -1")
                .media(music.file())
                .with(String.format(
                        Locale.ROOT,
                        "-map 0:a:0 -af asetpts=N/SR/TB,atrim=start=%.3f,asetpts=N/SR/TB,"
                                + "aresample=48000,aformat=sample_fmts=flt:channel_layouts=stereo,"
                                + "dynaudnorm=f=200:g=11:m=8:r=0.1:b=1,apad,atrim=end=%.6f",
                        start,
                        seconds))
                .with(String.format(Locale.ROOT, "-t %.6f %s", seconds, looped.format()))
                .file(looped.file())
                .run();
        return looped;
    }

    /** The gain is solved for before encoding. What the encoder does to peaks cannot be foreseen, so its track is measured. */
    private void master(List<Part> parts, Path track) throws IOException {
        Mix mix = lifted(parts, 0);
        Levels levels = mix.levels();
        // Music alone in long pauses pulls the whole down. Made up by the last limiter, that would favour the music.
        double lacking = TARGET_LUFS - levels.lufs();
        if (lacking > NEGLIGIBLE_LU && !levels.silent()) {
            mix = lifted(parts, lacking);
            levels = mix.levels();
        }
        double aim = TARGET_LUFS;
        double ceilingDb = FIRST_CEILING_DB;
        for (int attempt = 1; attempt <= MAX_TRIES; attempt++) {
            encodings = attempt;
            encode(mix.under(levels.gainsFor(aim, ceilingDb)).write(scratch.resolve("mix.f32")), track);
            Levels result = decoded(track);
            double tooQuiet = TARGET_LUFS - result.lufs();
            double tooHigh = result.peakDb() - MAX_TRUE_PEAK_DB;
            if (result.silent() || (Math.abs(tooQuiet) <= CLOSE_ENOUGH_LU && tooHigh <= 0)) {
                return;
            }
            aim += tooQuiet;
            ceilingDb -= tooHigh > 0 ? tooHigh + 0.3 : 0;
        }
        notes.accept("The sound could not be brought to -14 LUFS with peaks below -1 dBTP.");
    }

    private Mix lifted(List<Part> parts, double liftDb) {
        return new Mix(parts.stream().map(part -> part.lifted(liftDb)).toList(), steps);
    }

    /** How often the last mix had to be encoded. */
    int encodings() {
        return encodings;
    }

    private void encode(Pcm mix, Path track) {
        ffmpeg.command()
                .with(mix.format())
                .input(mix.file())
                .with(String.format(Locale.ROOT, "-t %.6f %s", seconds, AAC))
                .file(track)
                .run();
    }

    private Levels decoded(Path track) throws IOException {
        Pcm heard = new Pcm(scratch.resolve("mix.f32"), 2);
        ffmpeg.command().input(track).with(heard.format()).file(heard.file()).run();
        return Meter.read(heard, steps);
    }
}
