package dev.bowerbird.item;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import io.quarkus.runtime.annotations.RegisterForReflection;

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
}
