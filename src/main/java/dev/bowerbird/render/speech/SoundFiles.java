package dev.bowerbird.render.speech;

import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.Tools;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.render.tool.Ffmpeg;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads and writes speech with ffmpeg, as mono at the video's own rate. */
final class SoundFiles {
    static final int SAMPLE_RATE = 48_000;
    static final int MOST_MINUTES = 5;

    private static final String RAW = "-f s16le -ac 1 -ar ";

    private final Tools tools;

    SoundFiles(Tools tools) {
        this.tools = tools;
    }

    /** The message of the exception says what is wrong, and follows the file's name. */
    Utterance read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("there is no such file");
        }
        try (Scratch scratch = Scratch.create()) {
            Path raw = scratch.resolve("sound.raw");
            new Ffmpeg(tools)
                    .command()
                    .media(file)
                    .with("-map 0:a:0 -t " + (60 * MOST_MINUTES + 1) + " " + RAW + SAMPLE_RATE)
                    .file(raw)
                    .run();
            Utterance sound = new Utterance(Utterance.samplesOf(Files.readAllBytes(raw)), SAMPLE_RATE, List.of());
            if (sound.seconds() > 60 * MOST_MINUTES) {
                throw new IOException("it lasts over " + MOST_MINUTES + " minutes");
            }
            if (sound.silent()) {
                throw new IOException("it is silent");
            }
            return sound;
        } catch (WorkFailedException e) {
            if (Thread.currentThread().isInterrupted() || tools.ffmpeg().isEmpty()) {
                throw e;
            }
            throw new IOException("it is damaged, or holds no sound", e);
        }
    }

    Utterance resampled(Utterance sound) throws IOException {
        try (Scratch scratch = Scratch.create()) {
            Path raw = scratch.resolve("out.raw");
            convert(sound, RAW + SAMPLE_RATE, raw);
            return new Utterance(Utterance.samplesOf(Files.readAllBytes(raw)), SAMPLE_RATE, sound.cues());
        }
    }

    /** The same sound gives the same bytes. */
    void writeFlac(Utterance sound, Path file) throws IOException {
        convert(sound, "-fflags +bitexact -flags +bitexact -f flac", file);
    }

    private void convert(Utterance sound, String options, Path file) throws IOException {
        try (Scratch scratch = Scratch.create()) {
            Path raw = Files.write(scratch.resolve("in.raw"), sound.pcm());
            new Ffmpeg(tools)
                    .command()
                    .with(RAW + sound.sampleRate())
                    .input(raw)
                    .with(options)
                    .file(file)
                    .run();
        }
    }
}
