package dev.bowerbird.render.speech;

import dev.bowerbird.core.Program;
import dev.bowerbird.core.Scratch;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.render.script.Cue;
import dev.bowerbird.render.script.Word;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The last resort. It reports no times, so those of the words within a sentence are estimated. */
final class EspeakVoice implements Voice {
    static final String NAME = "espeak";

    private static final int SAMPLE_RATE = 22_050;
    private static final int HEADER_BYTES = 44;
    private static final int SAMPLE_RATE_OFFSET = 24;

    private final Path espeak;
    private final Delivery delivery;
    private final Duration patience;

    EspeakVoice(Path espeak, Delivery delivery, Duration patience) {
        this.espeak = espeak;
        this.delivery = delivery;
        this.patience = patience;
    }

    /** In Japanese it would say "Chinese letter", in English, for each kanji. */
    static boolean canRead(List<Narration.Line> lines, Locale language) {
        return !language.getLanguage().equals("ja")
                || lines.stream()
                        .flatMapToInt(line -> Word.join(line.words()).codePoints())
                        .noneMatch(Character::isIdeographic);
    }

    /** Halting, but with true times, as a guide needs. */
    Voice wordByWord() {
        return sentence -> {
            List<Utterance> words = new ArrayList<>();
            for (Word word : sentence) {
                words.add(
                        word.audible()
                                ? speak(List.of(word))
                                : new Utterance(new short[0], SAMPLE_RATE, List.of(new Cue(word, 0, 0))));
            }
            return Utterance.joined(words, 0);
        };
    }

    @Override
    public Utterance speak(List<Word> sentence) {
        try (Scratch scratch = Scratch.create()) {
            Path text = Files.writeString(
                    scratch.resolve("sentence.txt"),
                    sentence.stream().map(Word::spoken).collect(Collectors.joining(" ")));
            Path sound = scratch.resolve("sentence.wav");
            String language = delivery.language().getLanguage();
            // Its plain Mandarin voice turns characters into pinyin, and then reads that as English.
            String voice = language.equals("zh") ? "cmn-latn-pinyin" : language;
            List<String> command = new ArrayList<>(List.of(espeak.toString(), "-b", "1", "-v", voice));
            command.addAll(List.of("-s", String.valueOf(Math.round(delivery.wordsPerMinute()))));
            command.addAll(List.of("-f", text.toString(), "-w", sound.toString()));
            Program.Result result = Program.run(patience, command);
            if (!result.succeeded() || !Files.exists(sound) || Files.size(sound) <= HEADER_BYTES) {
                throw new WorkFailedException(
                        "espeak-ng could not speak the language \"%s\": %s".formatted(language, result.lastError()));
            }
            byte[] wave = Files.readAllBytes(sound);
            int sampleRate =
                    ByteBuffer.wrap(wave).order(ByteOrder.LITTLE_ENDIAN).getInt(SAMPLE_RATE_OFFSET);
            short[] samples = Utterance.samplesOf(Arrays.copyOfRange(wave, HEADER_BYTES, wave.length));
            Utterance tight = new Utterance(samples, sampleRate, List.of()).tightened();
            return tight.withCues(Cue.spread(sentence, tight.seconds()));
        } catch (IOException e) {
            throw new WorkFailedException("espeak-ng's speech could not be stored: " + e.getMessage(), e);
        }
    }
}
