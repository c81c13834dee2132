package dev.bowerbird.core.events;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** Which events a client gets. */
@RegisterForReflection
public enum Discovery implements Labelled {
    FULL,
    /** Results and changes, without the steps that led to them. */
    PROGRESSIVE,
    URGENT,
    NONE;

    boolean shows(Importance importance) {
        return switch (this) {
            case FULL -> true;
            case PROGRESSIVE -> importance != Importance.ROUTINE;
            case URGENT -> importance == Importance.URGENT;
            case NONE -> false;
        };
    }
}
