package dev.bowerbird.judging.rules;

import dev.bowerbird.item.Category;
import dev.bowerbird.item.VideoSpec;
import org.jspecify.annotations.Nullable;

/** How many beats a script of some category should have, and how many seconds it should take to say. */
record Proportions(int fewestBeats, int mostBeats, int fewestSeconds, int mostSeconds) {
    private static final Proportions USUAL = new Proportions(3, 6, 15, 60);

    /** Widened to take in a length that the owner asked for, at a beat for every three to seven seconds. */
    Proportions including(@Nullable Integer seconds) {
        return seconds == null
                ? this
                : new Proportions(
                        Math.min(fewestBeats, Math.max(0, seconds / 7 - 1)),
                        Math.max(mostBeats, seconds / 3),
                        Math.min(fewestSeconds, fewestSeconds * seconds / 20),
                        Math.max(mostSeconds, seconds * 5 / 4));
    }

    static Proportions of(Category category) {
        return switch (category) {
            case SKY_BRIEF, EXPLAINER, COUNTDOWN -> USUAL;
            case QUIZ -> new Proportions(2, 6, 7, 40);
            case MEME -> new Proportions(0, 3, 2, 20);
            case STORY -> USUAL;
            case OWN_SCRIPT -> new Proportions(0, 100, 3, VideoSpec.MOST_SECONDS);
        };
    }
}
