package dev.bowerbird.studio.length;

import dev.bowerbird.item.Drawing;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.VideoSpec;
import dev.bowerbird.production.scenes.Styling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts a storyboard to the shape and length that were asked for, before anything is spoken. */
public final class Tailoring {
    private static final String MISSED = "You asked for %d s";
    private static final double SHORTEST_REVEAL_SECONDS = 1.8;

    private Tailoring() {}

    /** A length that was asked for takes the place of the rate and the minimums that keep a video within 15 to 60 s. */
    public static Storyboard of(Storyboard usual, VideoSpec spec) {
        Storyboard shaped = usual.withSize(spec.size());
        Integer seconds = spec.seconds();
        if (seconds == null) {
            return shaped;
        }
        List<Scene> free = shaped.scenes().stream()
                .map(scene -> scene.withSeconds(leastSeconds(scene)))
                .toList();
        return LengthFit.estimated(shaped.withScenes(free), seconds);
    }

    /** An answer must still be seen, and a joke keeps its timing. */
    private static @Nullable Double leastSeconds(Scene scene) {
        return switch (scene.drawing()) {
            case Drawing.Quiz quiz when quiz.revealed() -> SHORTEST_REVEAL_SECONDS;
            case Drawing.Meme _ -> scene.seconds();
            case null, default -> null;
        };
    }

    /** The item with a note, if its finished video misses the length and no note says so yet. */
    public static Item checked(Item filmed, double length) {
        VideoSpec spec = filmed.commission().spec();
        String missed = MISSED.formatted(spec.seconds());
        return spec.metBy(length) || filmed.notes().stream().anyMatch(note -> note.startsWith(missed))
                ? filmed
                : filmed.noting("%s, but it lasts %.0f s: the voice spoke otherwise than when it was timed."
                        .formatted(missed, length));
    }

    /** @param builtIn the script is the built-in writer's */
    static String whyMissed(Storyboard fitted, boolean builtIn, int asked, double length) {
        return "%s, but it lasts %.0f s: %s"
                .formatted(MISSED.formatted(asked), length, cause(fitted, builtIn, asked, length));
    }

    private static String cause(Storyboard fitted, boolean builtIn, int asked, double length) {
        boolean tooShort = length < asked;
        return switch (fitted.scenes().getFirst().drawing()) {
            case Drawing.Quiz quiz -> ofAList(quiz.of(), "question", builtIn, tooShort);
            case Drawing.Countdown place -> ofAList(place.of(), "place", builtIn, tooShort);
            case Drawing.Meme _ ->
                tooShort
                        ? "a meme is one joke, and is not drawn out further. Ask for less, or for another format."
                        : "its texts cannot be read any faster. Shorten them with an edit.";
            case null, default -> ofWords(fitted, builtIn, asked, tooShort);
        };
    }

    private static String ofAList(int count, String part, boolean builtIn, boolean tooShort) {
        String parts = count == 1 ? "one " + part : "%d %ss".formatted(count, part);
        if (!tooShort) {
            return "its %s cannot go any faster. Ask for more time, or shorten it with an edit.".formatted(parts);
        }
        return "its %s cannot be drawn out any further. Ask for less, or choose a longer document.%s"
                .formatted(parts, builtIn ? " With a model's key, any passage will do." : "");
    }

    private static String ofWords(Storyboard fitted, boolean builtIn, int asked, boolean tooShort) {
        boolean recorded = fitted.scenes().stream().anyMatch(scene -> scene.voiceover() != null);
        String cause = recorded
                ? "its narration is already recorded, and is not stretched"
                : "its %d words cannot be spoken any %s"
                        .formatted(LengthFit.words(fitted), tooShort ? "slower" : "faster");
        return "%s. That length takes about %d words. %s"
                .formatted(cause, Styling.wordsFor(asked), remedy(builtIn, tooShort));
    }

    private static String remedy(boolean builtIn, boolean tooShort) {
        if (!tooShort) {
            return "Cut lines with an edit.";
        }
        return builtIn
                ? "The built-in writer found no more in its source. Add words with an edit, or set a model's key."
                : "Add words with an edit.";
    }
}
