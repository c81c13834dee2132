package dev.bowerbird.item;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What was measured on a finished file.
 *
 * @param contrast null when it could not be measured
 * @param contrastUnknown why it could not
 * @param flashesPerSecond the most in any one second
 */
@RegisterForReflection
public record Accessibility(
        @Nullable Contrast contrast, @Nullable String contrastUnknown, double flashesPerSecond) {

    /** WCAG 1.4.3. */
    public static final double LEAST_CONTRAST = 4.5;

    /** WCAG 2.3.1. */
    public static final int MOST_FLASHES = 3;

    /**
     * The ratio of luminance between the letters of captions and what lies just around them.
     *
     * @param lowestAt the second at which the weakest word is shown
     * @param words how many were measured
     */
    public record Contrast(double lowest, double lowestAt, double median, int words) {}

    public List<String> sentences() {
        String flashes = String.format(
                Locale.ROOT,
                "Flashes: at most %.1f in one second, %s the limit of %d.",
                flashesPerSecond,
                flashesPerSecond <= MOST_FLASHES ? "within" : "over",
                MOST_FLASHES);
        return List.of("Caption contrast: " + contrastInWords(), flashes);
    }

    private String contrastInWords() {
        if (contrast == null) {
            return "unknown, as %s.".formatted(contrastUnknown);
        }
        return String.format(
                Locale.ROOT,
                "lowest %.1f:1 (at %.1f s), which %s %.1f:1; median %.1f:1 over %d words.",
                contrast.lowest(),
                contrast.lowestAt(),
                contrast.lowest() >= LEAST_CONTRAST ? "meets" : "misses",
                LEAST_CONTRAST,
                contrast.median(),
                contrast.words());
    }
}
