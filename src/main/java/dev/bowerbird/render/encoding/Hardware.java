package dev.bowerbird.render.encoding;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Labelled;
import java.util.Optional;

/** An H.264 encoder on a graphics chip, which takes the place of x264 where the owner asks for it. */
public enum Hardware implements Labelled {
    NVENC,
    VAAPI,
    VIDEOTOOLBOX;

    public static final String VARIABLE = "BOWERBIRD_ENCODER";

    private static final String SOFTWARE = "x264";

    /** Empty for "x264". */
    public static Optional<Hardware> named(String name) {
        if (name.strip().equalsIgnoreCase(SOFTWARE)) {
            return Optional.empty();
        }
        return Optional.of(Labelled.parse(Hardware.class, name)
                .orElseThrow(() -> new BadInputException("The encoder \"%s\" is not known. Use %s or one of %s."
                        .formatted(name, SOFTWARE, String.join(", ", Labelled.labels(Hardware.class))))));
    }
}
