package dev.bowerbird.item;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

/** Text laid over a scene, besides its captions. */
@RegisterForReflection
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public sealed interface Overlay {

    /** A few words at the top that say what the video is about. */
    @JsonTypeName("headline")
    record Headline(String text) implements Overlay {}

    /** A safety notice that cannot be missed. */
    @JsonTypeName("warning")
    record Warning(String text) implements Overlay {}

    /** Says that the picture was generated. */
    @JsonTypeName("disclosure")
    record Disclosure(String text) implements Overlay {}

    /** Small print: whose picture or text this is. */
    @JsonTypeName("credit")
    record Credit(String text) implements Overlay {}

    /**
     * A name on the scene's picture, with an arrow if it is known where the thing is.
     *
     * @param at a point, if it has no size; absent for the scene's focus, or a subject that stands on a plain ground
     * @param cue the spoken words on which it arrives; absent for its text
     */
    @JsonTypeName("callout")
    record Callout(
            String text, @Nullable Region at, @Nullable String cue) implements Overlay {
        public static final int MOST = 3;
    }
}
