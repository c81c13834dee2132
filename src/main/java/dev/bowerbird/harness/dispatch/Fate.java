package dev.bowerbird.harness.dispatch;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** Whether a variant lives, and if not, why. */
@RegisterForReflection
public enum Fate implements Labelled {
    /** It is in the folder, but the cap is reached and nobody can be retired yet. */
    WAITING,
    LIVING,
    /** It had no slot for too many days in a row. */
    EXTINCT,
    /** It was the weakest when another was born. */
    DISPLACED,
    /** Nothing of it was published in time. It has no fitness. */
    NEVER_AIRED,
    /** A person took it off the air. */
    REVERTED,
    /** Its folder is gone or cannot be read. */
    MISSING
}
