package dev.bowerbird.item;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** Where a scene of a story is set. */
@RegisterForReflection
public enum Scenery implements Labelled {
    HILLS,
    FOREST,
    MOUNTAINS,
    SEA,
    TOWN,
    DESERT,
    ROOM
}
