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
 * @param closing the words of the last scene, when the brand added it and the script does not have it
 * @param footer the end of the video's description
 */
@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Brand(
        @Nullable String font,
        @Nullable String accent,
        @Nullable String background,
        @Nullable String logo,
        @Nullable String closing,
        @Nullable String footer) {
    public static final Brand NONE = new Brand(null, null, null, null, null, null);

    public Brand withClosing(@Nullable String other) {
        return new Brand(font, accent, background, logo, other, footer);
    }

    public Stream<String> media() {
        return Stream.concat(Stream.ofNullable(font), Stream.ofNullable(logo));
    }

    public Brand withMedia(UnaryOperator<String> rewrite) {
        return new Brand(
                font == null ? null : rewrite.apply(font),
                accent,
                background,
                logo == null ? null : rewrite.apply(logo),
                closing,
                footer);
    }
}
