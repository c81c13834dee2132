package dev.bowerbird.genome;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.item.Style.CaptionStyle;
import dev.bowerbird.item.Style.Transition;
import java.util.List;
import java.util.stream.Collectors;

/** Every gene there is. */
public final class Genes {
    public static final Gene<HookStyle> HOOK_STYLE = new Gene.Choice<>("hook_style", HookStyle.STATEMENT);
    public static final Gene<Tone> TONE = new Gene.Choice<>("tone", Tone.WARM);
    public static final Gene<Double> TARGET_SECONDS = new Gene.Amount("target_seconds", 30.0, 18, 50, 1);
    public static final Gene<Double> TTS_RATE = new Gene.Amount("tts_rate", 0.0, -10, 40, 1);
    public static final Gene<Double> SECONDS_PER_IMAGE = new Gene.Amount("seconds_per_image", 4.0, 1.5, 8, 0.5);
    public static final Gene<Voice> VOICE = new Gene.Choice<>("voice", Voice.JOHN);
    public static final Gene<CaptionStyle> CAPTION_STYLE = new Gene.Choice<>("caption_style", CaptionStyle.KARAOKE);
    public static final Gene<Palette> PALETTE = new Gene.Choice<>("palette", Palette.ROTATING);
    public static final Gene<Movement> MOTION = new Gene.Choice<>("motion", Movement.MIXED);
    public static final Gene<Transition> TRANSITION = new Gene.Choice<>("transition", Transition.FADE);
    public static final Gene<Double> MUSIC_LEVEL = new Gene.Amount("music_level", -13.0, -14, -10, 1);
    public static final Gene<Ending> ENDING = new Gene.Choice<>("ending", Ending.PAYOFF);
    public static final Gene<Boolean> FLASH_FRAME = new Gene.Flag("flash_frame", false);
    public static final Gene<Double> BOLDNESS = new Gene.Amount("boldness", 3.0, 1, 5, 1);

    public static final List<Gene<?>> ALL = List.of(
            HOOK_STYLE,
            TONE,
            TARGET_SECONDS,
            TTS_RATE,
            SECONDS_PER_IMAGE,
            VOICE,
            CAPTION_STYLE,
            PALETTE,
            MOTION,
            TRANSITION,
            MUSIC_LEVEL,
            ENDING,
            FLASH_FRAME,
            BOLDNESS);

    /** Piper voices that were trained on public-domain recordings. */
    public enum Voice implements Labelled {
        JOHN,
        LJSPEECH;

        public String piperName() {
            return "en_US-" + label() + "-medium";
        }
    }

    public enum Palette implements Labelled {
        MIDNIGHT,
        EMBER,
        AURORA,
        ORCHID,
        /** Each of the others in turn. */
        ROTATING
    }

    public enum Movement implements Labelled {
        ZOOM,
        PAN,
        MIXED
    }

    /** Throws {@link BadInputException}, with the choices, when no gene answers to that name. */
    public static Gene<?> named(String typed) {
        return ALL.stream()
                .filter(gene -> gene.answersTo(typed))
                .findFirst()
                .orElseThrow(() -> new BadInputException("There is no gene \"%s\". The genes are %s."
                        .formatted(
                                Excerpts.head(typed, 40),
                                ALL.stream().map(Gene::name).collect(Collectors.joining(", ")))));
    }

    private Genes() {}
}
