package dev.bowerbird.item;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A channel's own look, laid over the style.
 *
 * @param font a font file, relative to the storyboard's file
 * @param accent a colour such as "#ffcc00", as is {@code background}
 * @param logo a picture for the corner, relative to the storyboard's file
 */
@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Brand(
        @Nullable String font,
        @Nullable String accent,
        @Nullable String background,
        @Nullable String logo) {

    Stream<String> media() {
        return Stream.concat(Stream.ofNullable(font), Stream.ofNullable(logo));
    }

    Brand withMedia(UnaryOperator<String> rewrite) {
        return new Brand(
                font == null ? null : rewrite.apply(font),
                accent,
                background,
                logo == null ? null : rewrite.apply(logo));
    }
}
