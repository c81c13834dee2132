package dev.bowerbird.item;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One stretch of a video. A drawing together with a picture is drawn over the dimmed picture.
 *
 * @param say spoken and captioned
 * @param picture a photo or clip, relative to the storyboard's file
 * @param seconds a minimum; speech may lengthen the scene
 * @param shows what the picture shows, in words, for those who cannot see it
 * @param focus the part of the picture that must stay whole; absent when the renderer is to find it
 * @param voiceover the line as already spoken, in place of the storyboard's voice
 */
@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Scene(
        @JsonInclude(JsonInclude.Include.ALWAYS) String say,
        @Nullable String picture,
        @Nullable Motion motion,
        @Nullable Double seconds,
        @Nullable Drawing drawing,
        List<Overlay> overlays,
        @Nullable String shows,
        @Nullable Region focus,
        @Nullable Voiceover voiceover) {

    public Scene {
        overlays = overlays == null ? List.of() : List.copyOf(overlays);
    }

    public Scene(
            String say,
            @Nullable String picture,
            @Nullable Motion motion,
            @Nullable Double seconds,
            @Nullable Drawing drawing,
            List<Overlay> overlays) {
        this(say, picture, motion, seconds, drawing, overlays, null, null, null);
    }

    public Scene saying(String other) {
        return new Scene(other, picture, motion, seconds, drawing, overlays, shows, focus, voiceover);
    }

    public Scene withPicture(@Nullable String other) {
        return new Scene(say, other, motion, seconds, drawing, overlays, shows, focus, voiceover);
    }

    public Scene withSeconds(@Nullable Double other) {
        return new Scene(say, picture, motion, other, drawing, overlays, shows, focus, voiceover);
    }

    public Scene withDrawing(@Nullable Drawing other) {
        return new Scene(say, picture, motion, seconds, other, overlays, shows, focus, voiceover);
    }

    public Scene withOverlays(List<Overlay> others) {
        return new Scene(say, picture, motion, seconds, drawing, others, shows, focus, voiceover);
    }

    public Scene showing(@Nullable String description) {
        return new Scene(say, picture, motion, seconds, drawing, overlays, description, focus, voiceover);
    }

    public Scene withFocus(@Nullable Region other) {
        return new Scene(say, picture, motion, seconds, drawing, overlays, shows, other, voiceover);
    }

    public Scene withVoiceover(@Nullable Voiceover other) {
        return new Scene(say, picture, motion, seconds, drawing, overlays, shows, focus, other);
    }

    /** How long a quiz's timer runs after the scene's speech and its least length. */
    public int timerSeconds() {
        return drawing instanceof Drawing.Quiz quiz && !quiz.revealed() ? quiz.timerSeconds() : 0;
    }

    Stream<String> media() {
        return Stream.concat(
                Stream.ofNullable(picture), Stream.ofNullable(voiceover).map(Voiceover::file));
    }

    Scene withMedia(UnaryOperator<String> rewrite) {
        return withPicture(picture == null ? null : rewrite.apply(picture))
                .withVoiceover(voiceover == null ? null : voiceover.withMedia(rewrite));
    }
}
