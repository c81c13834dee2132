package dev.bowerbird.director.agents;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.UUID;

/**
 * An agent, as its {@code agent.yaml} describes it.
 *
 * @param id a UUID, which is also the name of its folder
 * @param reflectEvery turns between two reflections; 0 for never
 * @param reflectAfterHours the longest wait for one, once there is something new; 0 for no limit
 * @param archiveEvery turns between two runs of the archivist; 0 for never
 */
@RegisterForReflection
public record Agent(
        String id, String name, int reflectEvery, int reflectAfterHours, int archiveEvery, boolean autoPush) {

    public static Agent named(String name) {
        return new Agent(UUID.randomUUID().toString(), name, 25, 24, 100, false);
    }

    static boolean isId(String text) {
        return text.matches("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");
    }

    Agent withId(String other) {
        return new Agent(other, name, reflectEvery, reflectAfterHours, archiveEvery, autoPush);
    }
}
