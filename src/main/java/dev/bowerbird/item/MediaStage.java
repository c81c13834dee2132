package dev.bowerbird.item;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** What is added to a written item before its render, in this order. */
@RegisterForReflection
public enum MediaStage implements Labelled {
    /** Photos and clips from outside collections. */
    FOOTAGE,
    /** Pictures, clips and models that are made to order. */
    GENERATED,
    BRAND,
    NARRATION,
    /** The last touches that bring it to the length that was asked for. */
    LENGTH,
    MUSIC
}
