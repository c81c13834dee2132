package dev.bowerbird.render.speech;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.item.Voiceover;
import dev.bowerbird.render.script.Cue;
import dev.bowerbird.render.script.GivenTimes;
import dev.bowerbird.render.script.Word;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Prepares lines that were spoken before the render, to stand among those that a voice speaks. */
final class Voiceovers {
    private final SoundFiles files;
    private final Listener listener;
    private final Consumer<String> notes;

    Voiceovers(SoundFiles files, Listener listener, Consumer<String> notes) {
        this.files = files;
        this.listener = listener;
        this.notes = notes;
    }

    /** A file that cannot be played is refused, since another voice in one line would pass for a fault. */
    Utterance play(Voiceover voiceover, List<Word> words) {
        Path file = Path.of(voiceover.file());
        Utterance sound;
        try {
            sound = files.read(file);
        } catch (IOException e) {
            throw new BadInputException(
                    "The voiceover %s cannot be used: %s. Give another sound file.".formatted(file, e.getMessage()), e);
        }
        if (words.isEmpty()) {
            return sound.trimmed();
        }
        Optional<List<Cue>> given = GivenTimes.cues(words, voiceover.words())
                .filter(cues -> cues.getLast().start() <= sound.seconds());
        if (given.isEmpty() && !voiceover.words().isEmpty()) {
            notes.accept("The word times of %s do not fit its line or its length, so they were estimated."
                    .formatted(file.getFileName()));
        }
        return sound.withCues(given.orElseGet(() -> estimate(sound, words))).trimmed();
    }

    private List<Cue> estimate(Utterance sound, List<Word> words) {
        Listener.Heard heard = listener.hear(sound, List.of(words)).getFirst();
        if (heard.unlikeness().isEmpty()) {
            notes.accept(
                    "No voice of this language is installed to time the voiceovers by, so their captions are only roughly in step.");
        }
        return heard.cues();
    }

    /** At the rate of the voiceovers. */
    Utterance matched(Utterance spoken) throws IOException {
        return files.resampled(spoken);
    }
}
