package dev.bowerbird.release;

import dev.bowerbird.item.Item;
import java.util.Optional;

/** How many seconds a video may last. */
record Length(double shortest, double longest) {
    private static final Length SHORT = new Length(15, 60);

    /** A joke that is stretched to a quarter of a minute is no longer one. */
    private static final Length JOKE = new Length(5, 30);

    static Length allowedFor(Item item) {
        return switch (item.idea().category()) {
            case SKY_BRIEF, EXPLAINER, QUIZ, COUNTDOWN -> SHORT;
            case MEME -> JOKE;
            case STORY -> SHORT;
            case OWN_SCRIPT -> SHORT;
        };
    }

    Optional<Finding> fault(double seconds) {
        return seconds >= shortest && seconds <= longest
                ? Optional.empty()
                : Optional.of(new Finding(
                        Finding.Gate.LENGTH,
                        "it lasts %.1f s; a Short needs %.0f to %.0f s.".formatted(seconds, shortest, longest)));
    }
}
