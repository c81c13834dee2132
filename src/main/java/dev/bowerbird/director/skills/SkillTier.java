package dev.bowerbird.director.skills;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** Where a skill is kept, from the lowest to the highest. */
@RegisterForReflection
public enum SkillTier implements Labelled {
    BUNDLED,
    USER,
    AGENT,
    PROJECT
}
