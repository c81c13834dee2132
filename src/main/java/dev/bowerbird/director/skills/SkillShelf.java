package dev.bowerbird.director.skills;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.MissingException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The skills that an agent has.
 *
 * @param skills by name, each from the highest tier that has a sound one
 * @param problems a sentence for each file that was passed over
 */
@RegisterForReflection
public record SkillShelf(List<Skill> skills, List<String> problems) {
    public SkillShelf {
        skills = List.copyOf(skills);
        problems = List.copyOf(problems);
    }

    /** Throws {@link MissingException}. */
    public Skill named(String typed) {
        return skills.stream()
                .filter(skill -> skill.name().equals(SkillFile.nameOf(typed)))
                .findFirst()
                .orElseThrow(() -> new MissingException("There is no skill \"%s\". Choose from %s."
                        .formatted(
                                Excerpts.head(typed, 64),
                                skills.stream().map(Skill::name).collect(Collectors.joining(", ")))));
    }
}
