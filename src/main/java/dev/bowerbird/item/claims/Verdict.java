package dev.bowerbird.item.claims;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** What the sources say of a claim. */
@RegisterForReflection
public enum Verdict implements Labelled {
    SUPPORTED,
    CONTRADICTED,
    /** They say neither, or bear out only a part of it. */
    UNSUPPORTED
}
