package dev.bowerbird.item;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bowerbird.core.BadInputException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The shape and length that the owner asked for.
 *
 * @param aspect null for a Short's
 * @param seconds null leaves the length to the variant
 * @param resolution the pixels of the shorter side; null for 1080
 */
@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_NULL)
public record VideoSpec(
        @Nullable Aspect aspect,
        @Nullable Integer seconds,
        @Nullable Integer resolution) {
    public static final VideoSpec USUAL = new VideoSpec(null, null);

    public static final int FEWEST_SECONDS = 10;

    /** The longest that YouTube takes as a Short. */
    public static final int MOST_SECONDS = 180;

    /** How far a video may be from the length that was asked for, as a share of it. */
    public static final double TOLERANCE = 0.1;

    private static final List<Integer> RESOLUTIONS = List.of(1080, 720, 540, 360, 180);

    private static final Pattern LENGTH = Pattern.compile(
            "(?i)(?:(\\d{1,3})\\s*(?::|m|mins?|minutes?)\\s*)?(?:(\\d{1,4})(?:[.,]0+)?\\s*(?:s|secs?|seconds?)?)?");

    public VideoSpec {
        if (seconds != null && (seconds < FEWEST_SECONDS || seconds > MOST_SECONDS)) {
            throw new BadInputException("A length of %d s is out of range. Ask for %d to %d."
                    .formatted(seconds, FEWEST_SECONDS, MOST_SECONDS));
        }
        if (resolution != null && !RESOLUTIONS.contains(resolution)) {
            throw new BadInputException("The resolution is %d. Give one of %s.".formatted(resolution, RESOLUTIONS));
        }
    }

    public VideoSpec(@Nullable Aspect aspect, @Nullable Integer seconds) {
        this(aspect, seconds, null);
    }

    /** With a resolution such as "720" or "720p", unless that is blank. */
    public VideoSpec at(@Nullable String typed) {
        if (typed == null || typed.isBlank()) {
            return this;
        }
        if (!typed.strip().matches("(?i)\\d{1,4}p?")) {
            throw new BadInputException("The resolution is \"%.40s\". Give one of %s.".formatted(typed, RESOLUTIONS));
        }
        return new VideoSpec(aspect, seconds, Integer.valueOf(typed.replaceAll("\\D", "")));
    }

    /** Either may be blank. A length may be "45", "45 s", "1:30" or "2 min". */
    public static VideoSpec parse(@Nullable String aspect, @Nullable String length) {
        return new VideoSpec(
                aspect == null || aspect.isBlank() ? null : Aspect.parse(aspect),
                length == null || length.isBlank() ? null : secondsIn(length));
    }

    /** With what it leaves open taken from the other. */
    public VideoSpec over(VideoSpec usual) {
        return new VideoSpec(
                aspect == null ? usual.aspect : aspect,
                seconds == null ? usual.seconds : seconds,
                resolution == null ? usual.resolution : resolution);
    }

    public Aspect shape() {
        return Objects.requireNonNullElse(aspect, Aspect.UPRIGHT);
    }

    /** As a storyboard gives it. */
    public String size() {
        return resolution == null ? shape().size() : shape().sizeAt(resolution);
    }

    public boolean metBy(double length) {
        return seconds == null || Math.abs(length - seconds) <= TOLERANCE * seconds;
    }

    private static int secondsIn(String typed) {
        Matcher length = LENGTH.matcher(typed.strip());
        if (!length.matches()) {
            throw new BadInputException(
                    "The length is \"%.40s\". Give it in whole seconds, such as 30.".formatted(typed));
        }
        return 60 * Integer.parseInt(Objects.requireNonNullElse(length.group(1), "0"))
                + Integer.parseInt(Objects.requireNonNullElse(length.group(2), "0"));
    }
}
