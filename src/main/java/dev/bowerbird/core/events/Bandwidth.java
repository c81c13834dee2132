package dev.bowerbird.core.events;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** How much of each event a client gets. */
@RegisterForReflection
public enum Bandwidth implements Labelled {
    HIGH,
    /** Without the detail. */
    MEDIUM,
    /** The kind, the importance, the subject and the start of the summary. */
    LOW,
    /** The id and the kind. */
    MINIMAL
}
