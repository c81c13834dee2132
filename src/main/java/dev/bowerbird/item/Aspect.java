package dev.bowerbird.item;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.bowerbird.core.BadInputException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;

/** The shape of a video. */
@RegisterForReflection
public enum Aspect {
    UPRIGHT("9:16", 1080, 1920, "upright", "portrait", "vertical", "short"),
    SQUARE("1:1", 1080, 1080, "square"),
    WIDE("16:9", 1920, 1080, "wide", "landscape", "horizontal");

    private final String ratio;
    private final int width;
    private final int height;
    private final String names;

    Aspect(String ratio, int width, int height, String... names) {
        this.ratio = ratio;
        this.width = width;
        this.height = height;
        this.names = String.join("|", names);
    }

    /** Takes a ratio such as "16:9" or "16x9", a size, or a word such as "square". */
    @JsonCreator
    public static Aspect parse(String typed) {
        String text = typed.strip().toLowerCase(Locale.ROOT);
        // A spreadsheet takes 16:9 for a time of day, and saves it as 16:09 or 16:09:00.
        String ratio = text.replaceAll("\\s*[x×/:]\\s*", ":").replaceFirst("^0?(\\d+):0?(\\d+)(?::00)?$", "$1:$2");
        return Arrays.stream(values())
                .filter(aspect -> text.matches(aspect.names)
                        || ratio.equals(aspect.ratio)
                        || ratio.equals(aspect.width + ":" + aspect.height))
                .findFirst()
                .orElseThrow(() ->
                        new BadInputException("The aspect is \"%.40s\". Give 9:16, 1:1 or 16:9.".formatted(typed)));
    }

    /** The shape that is nearest to a storyboard's. */
    public static Aspect of(Storyboard storyboard) {
        String[] sides =
                Objects.requireNonNullElse(storyboard.size(), UPRIGHT.size()).split("[x×]", 2);
        double ratio = Double.parseDouble(sides[0]) / Double.parseDouble(sides[1]);
        return Arrays.stream(values())
                .min(Comparator.comparingDouble(aspect -> Math.abs(Math.log(ratio * aspect.height / aspect.width))))
                .orElseThrow();
    }

    @JsonValue
    public String ratio() {
        return ratio;
    }

    /** As a storyboard gives it. */
    public String size() {
        return width + "x" + height;
    }

    public String halfSize() {
        return sizeAt(Math.min(width, height) / 2);
    }

    String sizeAt(int shorterSide) {
        int full = Math.min(width, height);
        return width * shorterSide / full + "x" + height * shorterSide / full;
    }
}
