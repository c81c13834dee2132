package dev.bowerbird.render.speech;

import dev.bowerbird.render.frame.Layout;
import dev.bowerbird.render.script.Cue;
import dev.bowerbird.render.script.Word;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Speaks lines into one file, padding each scene to a whole number of frames so that no error builds up. */
final class Recording {
    private static final double SENTENCE_PAUSE = 0.2;
    private static final double BREATH_PAUSE = 0.08;
    private static final double CLOSING_PAUSE = 0.4;

    /** Short scenes of unlike pictures would otherwise flash. */
    private static final double SHORTEST_SCENE = 0.5;

    /** A voice's memory grows with the square of a sentence's length, so a longer one is spoken in parts. */
    private static final double LONGEST_PART_WEIGHT = 260;

    /** Of {@link Word#weight()}, in an average word. */
    private static final double WORD_WEIGHT = 6.5;

    private final Delivery delivery;
    private final List<Narration.Line> lines;
    private final Voiceovers voiceovers;
    private final Path pcm;
    private final DoubleConsumer progress;
    private long samples;
    private int sampleRate;
    private long frames;

    Recording(List<Narration.Line> lines, Delivery delivery, Voiceovers voiceovers, Path pcm, DoubleConsumer progress) {
        this.lines = lines;
        this.delivery = delivery;
        this.voiceovers = voiceovers;
        this.pcm = pcm;
        this.progress = progress;
    }

    /** Only the lines that have a voiceover are heard. */
    Narration withoutAVoice() throws IOException {
        return hasVoiceovers()
                ? by(Narration.VOICEOVER, null)
                : new Narration(
                        Delivery.NO_VOICE, lines.stream().map(this::silent).toList(), null, 0);
    }

    /** Starts the file over. */
    Narration by(String name, @Nullable Voice voice) throws IOException {
        samples = 0;
        frames = 0;
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(pcm))) {
            List<Narration.Take> takes = new ArrayList<>();
            for (Narration.Line line : lines) {
                Narration.Take take = voice == null && line.voiceover() == null
                        ? silent(line)
                        : take(line, utterances(line, voice), takes.size() == lines.size() - 1, out);
                takes.add(take);
                frames += take.frames();
                progress.accept(takes.size() / (double) lines.size());
            }
            return new Narration(name, takes, pcm, sampleRate);
        }
    }

    /** With no speech to lengthen a scene, one that gives its seconds lasts exactly that long. */
    private Narration.Take silent(Narration.Line line) {
        double reading = readingSeconds(line.words(), delivery);
        double seconds = Objects.requireNonNullElse(line.seconds(), reading + CLOSING_PAUSE);
        int length = frames(Math.max(SHORTEST_SCENE, seconds));
        double span = Math.min(1.5 * reading, 0.95 * length / Layout.FRAMES_PER_SECOND);
        return new Narration.Take(Cue.spread(line.words(), span), length);
    }

    static double readingSeconds(List<Word> words, Delivery delivery) {
        return words.stream().mapToDouble(Word::weight).sum() / WORD_WEIGHT * 60 / delivery.wordsPerMinute();
    }

    private boolean hasVoiceovers() {
        return lines.stream().anyMatch(line -> line.voiceover() != null);
    }

    private List<Utterance> utterances(Narration.Line line, @Nullable Voice voice) throws IOException {
        if (line.voiceover() != null) {
            return List.of(voiceovers.play(line.voiceover(), line.words()));
        }
        List<Utterance> utterances = new ArrayList<>();
        for (List<Word> part : parts(line.words())) {
            Utterance spoken = Objects.requireNonNull(voice).speak(part);
            utterances.add(hasVoiceovers() ? voiceovers.matched(spoken) : spoken);
        }
        return utterances;
    }

    private Narration.Take take(Narration.Line line, List<Utterance> utterances, boolean last, OutputStream out)
            throws IOException {
        double sceneStart = frames / (double) Layout.FRAMES_PER_SECOND;
        List<Cue> cues = new ArrayList<>();
        double time = 0;
        for (Utterance utterance : utterances) {
            sampleRate = utterance.sampleRate();
            padTo(Math.round(sceneStart * sampleRate) + Math.round(time * sampleRate), out);
            byte[] sound = utterance.pcm();
            out.write(sound);
            samples += sound.length / 2;
            for (Cue cue : utterance.cues()) {
                cues.add(cue.delayed(time));
            }
            boolean runsOn =
                    cues.size() < line.words().size() && !cues.getLast().word().endsSentence();
            time += utterance.seconds() + (runsOn ? BREATH_PAUSE : SENTENCE_PAUSE) / delivery.pace();
        }
        double spoken = last ? time + CLOSING_PAUSE - SENTENCE_PAUSE : time;
        int length =
                frames(Math.max(Math.max(SHORTEST_SCENE, spoken), Objects.requireNonNullElse(line.seconds(), 0.0)));
        return new Narration.Take(cues, length);
    }

    private void padTo(long sample, OutputStream out) throws IOException {
        while (samples < sample) {
            out.write(0);
            out.write(0);
            samples++;
        }
    }

    /** Each part has something audible in it. */
    static List<List<Word>> parts(List<Word> words) {
        List<List<Word>> parts = new ArrayList<>();
        int start = 0;
        double weight = 0;
        for (int end = 1; end <= words.size(); end++) {
            Word word = words.get(end - 1);
            weight += word.weight();
            boolean breaks = word.endsSentence() || weight > (word.endsClause() ? 0.6 : 1) * LONGEST_PART_WEIGHT;
            boolean bothAudible = breaks
                    && words.subList(start, end).stream().anyMatch(Word::audible)
                    && words.subList(end, words.size()).stream().anyMatch(Word::audible);
            if (bothAudible || end == words.size()) {
                parts.add(words.subList(start, end));
                start = end;
                weight = 0;
            }
        }
        return parts;
    }

    private static int frames(double seconds) {
        return (int) Math.ceil(seconds * Layout.FRAMES_PER_SECOND - 1e-6);
    }
}
