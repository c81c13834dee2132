package dev.bowerbird.director.agents;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.bowerbird.core.FolderLock;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryCommit;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The agents of the studio folder. All but the methods that give a {@code Uni} block. */
@Singleton
public class Agents {

    private static final String FIRST = "director";
    private static final String FILE = "agent.yaml";
    private static final YAMLMapper YAML = new YAMLMapper();

    private final StudioFolder studio;
    private final EventLog events;
    private final Clock clock;

    public Agents(StudioFolder studio, EventLog events, Clock clock) {
        this.studio = studio;
        this.events = events;
        this.clock = clock;
    }

    /** Makes none. */
    public List<Agent> all() {
        if (!Files.isDirectory(studio.agents())) {
            return List.of();
        }
        try (Stream<Path> folders = Files.list(studio.agents())) {
            List<Agent> agents = new ArrayList<>();
            for (Path file : folders.map(folder -> folder.resolve(FILE))
                    .filter(Files::exists)
                    .sorted()
                    .toList()) {
                agents.add(YAML.readValue(file.toFile(), Agent.class));
            }
            return agents;
        } catch (IOException e) {
            throw studio.unusable(e);
        }
    }

    /** By its id or name; with null, the studio's director, which is made on first use. Fails with {@link MissingException}. */
    public Uni<Agent> find(@Nullable String idOrName) {
        return Workers.blocking(() -> idOrName == null
                ? director()
                : all().stream()
                        .filter(agent ->
                                agent.id().equals(idOrName) || agent.name().equalsIgnoreCase(idOrName))
                        .findFirst()
                        .orElseThrow(() -> new MissingException("There is no such agent.")));
    }

    public Agent create(String name) throws IOException {
        Agent agent = Agent.named(name);
        Path folder = studio.agents().resolve(agent.id());
        Memory.init(folder);
        WholeFiles.write(folder.resolve(FILE), YAML.writeValueAsString(agent));
        return agent;
    }

    /** Does not block. */
    public Memory memory(Agent agent) {
        return new Memory(studio, studio.agents().resolve(agent.id()), clock, commit -> announce(agent, commit));
    }

    private Agent director() throws IOException {
        try (var _ = FolderLock.take(studio, "agents")) {
            List<Agent> all = all();
            return all.isEmpty() ? create(FIRST) : all.getFirst();
        }
    }

    private void announce(Agent agent, MemoryCommit commit) {
        events.publish(Happening.of("memory.committed", Importance.ROUTINE, commit.message())
                        .about(commit.id())
                        .by(agent.id())
                        .detailed(String.join("\n", commit.paths())))
                .await()
                .indefinitely();
    }
}
