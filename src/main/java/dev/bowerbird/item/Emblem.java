package dev.bowerbird.item;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** A thing that a story's scene can show, large and glowing, to stand for a motif. */
@RegisterForReflection
public enum Emblem implements Labelled {
    NONE,
    BELL,
    BIRD,
    BOAT,
    BOOK,
    CLOCK,
    CROWN,
    DOOR,
    EYE,
    FLAME,
    HEART,
    KEY,
    LANTERN,
    LEAF,
    LETTER,
    MOON,
    STAR,
    SWORD,
    TOWER
}
