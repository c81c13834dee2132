package dev.bowerbird.studio.length;

import dev.bowerbird.core.Words;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Provenance;
import dev.bowerbird.item.Scene;
import dev.bowerbird.item.Storyboard;
import dev.bowerbird.item.VideoSpec;
import dev.bowerbird.production.scenes.Styling;
import dev.bowerbird.production.writing.BuiltInWriter;
import java.util.List;

/** Cuts a storyboard to the shape and length that were asked for, before anything is spoken. */
public final class Tailoring {
    private static final String MISSED = "You asked for %d s";

    private Tailoring() {}

    /** A length that was asked for takes the place of the rate and the minimums that keep a video within 15 to 60 s. */
    public static Storyboard of(Storyboard usual, VideoSpec spec) {
        Storyboard shaped = usual.withSize(spec.size());
        Integer seconds = spec.seconds();
        if (seconds == null) {
            return shaped;
        }
        List<Scene> free =
                shaped.scenes().stream().map(scene -> scene.withSeconds(null)).toList();
        return LengthFit.estimated(shaped.withScenes(free), seconds);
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

    static String whyMissed(Item item, int asked, double length) {
        int words = Words.count(item.draft().text());
        boolean tooShort = length < asked;
        boolean recorded = item.storyboard().scenes().stream().anyMatch(scene -> scene.voiceover() != null);
        String cause = recorded
                ? "its narration is already recorded, and is not stretched"
                : "its %d words cannot be spoken any %s".formatted(words, tooShort ? "slower" : "faster");
        return "%s, but it lasts %.0f s: %s. That length takes about %d words. %s"
                .formatted(MISSED.formatted(asked), length, cause, Styling.wordsFor(asked), remedy(item, tooShort));
    }

    private static String remedy(Item item, boolean tooShort) {
        if (!tooShort) {
            return "Cut lines with an edit.";
        }
        boolean builtIn = item.provenance().generators().stream()
                .anyMatch(maker ->
                        maker.job() == Provenance.Job.WRITER && maker.name().startsWith(BuiltInWriter.NAME));
        return builtIn
                ? "The built-in writer found no more in its source. Add words with an edit, or set a model's key."
                : "Add words with an edit.";
    }
}
