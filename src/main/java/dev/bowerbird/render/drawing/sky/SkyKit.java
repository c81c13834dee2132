package dev.bowerbird.render.drawing.sky;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.render.drawing.bodies.Bodies;
import dev.bowerbird.render.drawing.canvas.Ease;
import dev.bowerbird.render.drawing.canvas.Heard;
import dev.bowerbird.render.drawing.canvas.Pointer;
import dev.bowerbird.render.drawing.canvas.Tag;
import dev.bowerbird.render.drawing.canvas.Typesetter;
import dev.bowerbird.render.look.Look;
import java.awt.Color;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a scene of the sky is drawn with. */
public record SkyKit(Look look, Typesetter typesetter, Bodies bodies, Heard heard) {
    static final Color SUNLIGHT = new Color(0xFFD98A);
    static final Color AIR = new Color(0x5CB4FF);

    Tag title(@Nullable String label) {
        return Tag.title(label, typesetter, look);
    }

    Tag tag(@Nullable String text, double maxWidth) {
        return new Tag(typesetter.fit(text, 38, maxWidth, 80), Color.WHITE, look);
    }

    /** A name that arrives with the first of its words that is said, or else at the given time. */
    Pointer pointer(String name, double otherwise, String... words) {
        double due = Stream.concat(Stream.of(name), Stream.of(words))
                .flatMapToDouble(word -> heard.when(word).stream())
                .min()
                .orElse(otherwise);
        return new Pointer(new Tag(typesetter.line(name, 36), Color.WHITE, look), Color.WHITE, due);
    }

    /** How far a scene's journey has come. It takes most of the scene, then creeps over the last hundredth. */
    static double journey(double seconds, double sceneSeconds) {
        double arrival = Math.min(0.72 * sceneSeconds, 4.5);
        return 0.99 * Ease.glide(seconds / arrival) + 0.01 * Ease.unit(seconds / sceneSeconds);
    }

    static double finite(String name, double value) {
        if (!Double.isFinite(value)) {
            throw new BadInputException("A drawing's %s is %s. Give a number.".formatted(name, value));
        }
        return value;
    }

    /** An angle in degrees, brought within one turn. */
    static double angle(String name, double degrees) {
        return 360 * Ease.cycle(finite(name, degrees) / 360);
    }
}
