package dev.bowerbird.production.scenes.exhibits;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What can be measured from a true zero, so that twice the number is twice as much. */
enum Dimension {
    DIAMETER("diameter|in diameter|across"),
    RADIUS("radius"),
    WIDTH("width|wider?"),
    HEIGHT("height|high(?:er)?|tall(?:er)?"),
    LENGTH("length|long(?:er)?"),
    DEPTH("depth|deep(?:er)?"),
    THICKNESS("thickness|thick(?:er)?"),
    SIZE("size|larger?|big(?:ger)?"),
    AREA("area"),
    SURFACE_AREA("surface area"),
    VOLUME("volume"),
    MASS("mass|massive"),
    WEIGHT("weight|heavy|heavier"),
    DENSITY("density|denser?"),
    GRAVITY("gravity"),
    SURFACE_GRAVITY("surface gravity"),
    PRESSURE("pressure"),
    DISTANCE("distance|far|farther|further"),
    SPEED("speed|fast(?:er)?"),
    BRIGHTNESS("brightness|bright(?:er)?"),
    STRENGTH("strength|strong(?:er)?"),
    AGE("age|old(?:er)?"),
    POPULATION("population|populous");

    /** Every word for any of them. */
    static final String WORDS =
            Arrays.stream(values()).map(each -> each.words).collect(Collectors.joining("|", "(?:", ")\\b"));

    private final String words;

    Dimension(String words) {
        this.words = words;
    }

    static Optional<Dimension> of(@Nullable String word) {
        return Arrays.stream(values())
                .filter(each -> word != null && word.matches(each.words))
                .findFirst();
    }

    String label() {
        return Wording.capitalised(name().toLowerCase(Locale.ROOT).replace('_', ' '));
    }

    /** Only a width can be drawn as a disc without overstating it. */
    boolean ofADisc() {
        return this == DIAMETER || this == RADIUS;
    }
}
