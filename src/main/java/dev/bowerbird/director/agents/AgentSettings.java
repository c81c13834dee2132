package dev.bowerbird.director.agents;

import dev.bowerbird.core.BadInputException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A change to an agent. What is null stays as it is. */
@RegisterForReflection
public record AgentSettings(
        @Nullable String name,
        @Nullable Integer reflectEvery,
        @Nullable Integer reflectAfterHours,
        @Nullable Integer archiveEvery,
        @Nullable Boolean autoPush) {

    private static final int MOST = 100_000;

    public static AgentSettings renaming(String name) {
        return new AgentSettings(name, null, null, null, null);
    }

    /** Reads a number as it was typed. Throws {@link BadInputException}. */
    public static int number(String setting, String typed) {
        return inRange(setting, typed.strip().matches("\\d{1,9}") ? Integer.parseInt(typed.strip()) : -1);
    }

    /** Throws {@link BadInputException}. */
    Agent over(Agent agent) {
        return new Agent(
                agent.id(),
                name == null ? agent.name() : AgentNames.checked(name),
                inRange("reflect_every", Objects.requireNonNullElse(reflectEvery, agent.reflectEvery())),
                inRange(
                        "reflect_after_hours",
                        Objects.requireNonNullElse(reflectAfterHours, agent.reflectAfterHours())),
                inRange("archive_every", Objects.requireNonNullElse(archiveEvery, agent.archiveEvery())),
                Objects.requireNonNullElse(autoPush, agent.autoPush()));
    }

    private static int inRange(String setting, int value) {
        if (value < 0 || value > MOST) {
            throw new BadInputException("%s must be a whole number from 0, for never, to %d.".formatted(setting, MOST));
        }
        return value;
    }
}
