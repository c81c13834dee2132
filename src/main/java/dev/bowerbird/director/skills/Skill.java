package dev.bowerbird.director.skills;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.stream.Stream;

/**
 * A method that an agent loads when a task calls for it.
 *
 * @param file where it was read from
 * @param shadows the lower tiers that have one of the same name
 */
@RegisterForReflection
public record Skill(
        String name, String description, SkillTier tier, String file, List<SkillTier> shadows, String text) {
    public Skill {
        shadows = List.copyOf(shadows);
    }

    Skill over(Skill lower) {
        List<SkillTier> all =
                Stream.concat(lower.shadows.stream(), Stream.of(lower.tier)).toList();
        return new Skill(name, description, tier, file, all, text);
    }
}
