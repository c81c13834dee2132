package dev.bowerbird.item;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;

/**
 * A video's look and sound, resolved from its variant's genes.
 *
 * @param ttsRate speech speed in percent above or below the normal 175 words a minute
 * @param secondsPerImage the longest that one framing of a picture is held before a cut to another
 * @param musicUnderVoiceDb how far the music sits below the voice while it speaks
 * @param flashFrame one bright frame at half a second
 * @param seed varies the look within the palette: hues, stars, backdrop
 * @param cutDrawings whether drawn scenes are cut into shots too; absent in storyboards that were made without it
 */
@RegisterForReflection
public record Style(
        Palette palette,
        CaptionStyle captions,
        Transition transition,
        int ttsRate,
        double secondsPerImage,
        double musicUnderVoiceDb,
        boolean flashFrame,
        long seed,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean cutDrawings) {

    /** For a storyboard that names no style: each picture keeps one framing. */
    public static final Style PLAIN =
            new Style(Palette.MIDNIGHT, CaptionStyle.KARAOKE, Transition.CUT, 0, 3600, 12, false, 0);

    /** With each drawn scene held as one shot. */
    public Style(
            Palette palette,
            CaptionStyle captions,
            Transition transition,
            int ttsRate,
            double secondsPerImage,
            double musicUnderVoiceDb,
            boolean flashFrame,
            long seed) {
        this(palette, captions, transition, ttsRate, secondsPerImage, musicUnderVoiceDb, flashFrame, seed, false);
    }

    public Style atRate(int rate) {
        return new Style(
                palette, captions, transition, rate, secondsPerImage, musicUnderVoiceDb, flashFrame, seed, cutDrawings);
    }

    @RegisterForReflection
    public enum Palette implements Labelled {
        MIDNIGHT,
        EMBER,
        AURORA,
        ORCHID
    }

    @RegisterForReflection
    public enum CaptionStyle implements Labelled {
        /** Two to four words, with the spoken one in the accent colour. */
        KARAOKE,
        /** Two to four words, with a coloured box behind the spoken one. */
        BOXED,
        /** A calm whole phrase, with no highlight. */
        PHRASE
    }

    @RegisterForReflection
    public enum Transition implements Labelled {
        CUT,
        FADE,
        SLIDE
    }
}
