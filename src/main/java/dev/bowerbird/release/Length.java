package dev.bowerbird.release;

import dev.bowerbird.item.Aspect;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.VideoSpec;
import java.util.Optional;

/** How many seconds a video may last. */
record Length(double shortest, double longest) {
    private static final Length SHORT = new Length(15, 60);

    /** A joke that is stretched to a quarter of a minute is no longer one. */
    private static final Length JOKE = new Length(5, 30);

    /** The owner's own words take the time that they take. */
    private static final Length OWN = new Length(2, (1 + VideoSpec.TOLERANCE) * VideoSpec.MOST_SECONDS);

    /** A wide video is no Short, so it may be as long as any that can be asked for. */
    static Length allowedFor(Item item) {
        VideoSpec spec = item.commission().spec();
        Length usual = usualFor(item);
        double longest = spec.shape() == Aspect.WIDE ? OWN.longest : usual.longest;
        Integer asked = spec.seconds();
        return asked == null
                ? new Length(usual.shortest, longest)
                : new Length(
                        Math.min(usual.shortest, (1 - 2 * VideoSpec.TOLERANCE) * asked),
                        Math.max(longest, (1 + VideoSpec.TOLERANCE) * asked));
    }

    private static Length usualFor(Item item) {
        return switch (item.idea().category()) {
            case SKY_BRIEF, EXPLAINER, QUIZ, COUNTDOWN -> SHORT;
            case MEME -> JOKE;
            case STORY -> SHORT;
            case OWN_SCRIPT -> OWN;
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
