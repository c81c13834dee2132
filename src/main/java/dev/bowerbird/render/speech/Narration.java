package dev.bowerbird.render.speech;

import dev.bowerbird.item.Voiceover;
import dev.bowerbird.render.script.Cue;
import dev.bowerbird.render.script.Word;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A whole script as it is spoken, which sets the length of every scene.
 *
 * @param voice the voice that really spoke, "none", or {@link #VOICEOVER} when every line was spoken before
 * @param pcm 16-bit little-endian mono, in step with the scenes; null without a voice
 */
public record Narration(
        String voice, List<Take> takes, @Nullable Path pcm, int sampleRate) {

    public static final String VOICEOVER = "voiceover";

    /**
     * One scene's words.
     *
     * @param seconds its least length, if it has one
     * @param voiceover names its file by a path that can be opened as it is
     */
    public record Line(
            List<Word> words,
            @Nullable Double seconds,
            @Nullable Voiceover voiceover) {
        public Line(List<Word> words, @Nullable Double seconds) {
            this(words, seconds, null);
        }

        boolean needsAVoice() {
            return voiceover == null && !words.isEmpty();
        }
    }

    /** One scene's timed words, and its length. */
    public record Take(List<Cue> cues, int frames) {}
}
