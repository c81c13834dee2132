package dev.bowerbird.item;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.bowerbird.core.LanguageTags;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the renderer needs to make a video. A storyboard written by hand needs only its scenes.
 *
 * @param format the version of this format; absent means 1
 * @param voice a Piper voice such as "en_US-john-medium", "espeak", or "none" for captions alone
 * @param language a BCP 47 tag
 * @param music a sound file, relative to the storyboard's file
 * @param musicStart how many seconds into the music the video begins
 * @param size such as "1080x1920"
 * @param comment kept in the video file's metadata
 */
@RegisterForReflection
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Storyboard(
        @Nullable Integer format,
        @Nullable String voice,
        @Nullable String language,
        @Nullable String music,
        @Nullable Double musicStart,
        @Nullable String size,
        @Nullable Style style,
        List<Scene> scenes,
        @Nullable Brand brand,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Pronunciation> pronunciations,
        @Nullable String comment) {

    public static final int FORMAT = 1;

    public Storyboard {
        scenes = scenes == null ? List.of() : List.copyOf(scenes);
        pronunciations = pronunciations == null ? List.of() : List.copyOf(pronunciations);
    }

    public Storyboard(
            @Nullable Integer format,
            @Nullable String voice,
            @Nullable String language,
            @Nullable String music,
            @Nullable Double musicStart,
            @Nullable String size,
            @Nullable Style style,
            List<Scene> scenes) {
        this(format, voice, language, music, musicStart, size, style, scenes, null, List.of(), null);
    }

    /** One that names no language is taken to be. */
    public boolean inEnglish() {
        return language == null || LanguageTags.isEnglish(language);
    }

    /** Every file that it names, once each. */
    public List<String> media() {
        return Stream.of(
                        scenes.stream().flatMap(Scene::media),
                        Stream.ofNullable(music),
                        Stream.ofNullable(brand).flatMap(Brand::media))
                .flatMap(files -> files)
                .distinct()
                .toList();
    }

    /** The same storyboard with every reference to a file rewritten. */
    public Storyboard withMedia(UnaryOperator<String> rewrite) {
        return withScenes(scenes.stream().map(scene -> scene.withMedia(rewrite)).toList())
                .withMusic(music == null ? null : rewrite.apply(music), musicStart)
                .withBrand(brand == null ? null : brand.withMedia(rewrite));
    }

    public Storyboard withVoice(@Nullable String other, @Nullable String itsLanguage) {
        return new Storyboard(
                format, other, itsLanguage, music, musicStart, size, style, scenes, brand, pronunciations, comment);
    }

    public Storyboard withMusic(@Nullable String other, @Nullable Double start) {
        return new Storyboard(
                format, voice, language, other, start, size, style, scenes, brand, pronunciations, comment);
    }

    public Storyboard withSize(@Nullable String other) {
        return new Storyboard(
                format, voice, language, music, musicStart, other, style, scenes, brand, pronunciations, comment);
    }

    public Storyboard withStyle(@Nullable Style other) {
        return new Storyboard(
                format, voice, language, music, musicStart, size, other, scenes, brand, pronunciations, comment);
    }

    public Storyboard withScenes(List<Scene> others) {
        return new Storyboard(
                format, voice, language, music, musicStart, size, style, others, brand, pronunciations, comment);
    }

    public Storyboard withBrand(@Nullable Brand other) {
        return new Storyboard(
                format, voice, language, music, musicStart, size, style, scenes, other, pronunciations, comment);
    }

    public Storyboard withPronunciations(List<Pronunciation> others) {
        return new Storyboard(format, voice, language, music, musicStart, size, style, scenes, brand, others, comment);
    }

    public Storyboard withComment(@Nullable String other) {
        return new Storyboard(
                format, voice, language, music, musicStart, size, style, scenes, brand, pronunciations, other);
    }
}
