package dev.bowerbird.director.agents;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.FolderLock;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Trees;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.core.Workers;
import dev.bowerbird.core.events.EventLog;
import dev.bowerbird.core.events.Happening;
import dev.bowerbird.core.events.Importance;
import dev.bowerbird.director.memory.Domain;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.memory.MemoryCommit;
import dev.bowerbird.director.memory.MemoryNote;
import dev.bowerbird.director.memory.MemoryRemote;
import dev.bowerbird.evolution.gate.SecretFinder;
import dev.bowerbird.evolution.remote.Addresses;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The agents of the studio folder. All but the methods that give a {@code Uni} block. */
@Singleton
public class Agents {

    private static final String FIRST = "director";

    private static final MemoryNote SEED = MemoryNote.of(
            Domain.SYSTEM.folder() + "about.md",
            "What system/ is for. Edit it to give the agent a character.",
            "These notes are the owner's lasting wishes. Follow them, and search your memory for what happened earlier.");

    private interface Step<T> {
        T take() throws IOException;
    }

    private final StudioFolder studio;
    private final Settings settings;
    private final EventLog events;
    private final Clock clock;
    private final SecretFinder secrets;
    private final AgentFolders folders;
    private final FolderAdoption adoption;

    public Agents(StudioFolder studio, Settings settings, EventLog events, Clock clock) {
        this.studio = studio;
        this.settings = settings;
        this.events = events;
        this.clock = clock;
        this.secrets = new SecretFinder(studio, settings);
        this.folders = new AgentFolders(studio);
        this.adoption = new FolderAdoption(folders, this::unannounced);
    }

    /** Those that can be read. It makes and adopts none, so that a tick cannot take a folder that is still being copied. */
    public List<Agent> all() {
        return reading(() -> folders.agents(_ -> {}));
    }

    /** Adopts the folders that were put in agents/. The first becomes the director of a studio that has none. */
    public AgentRoll roll() {
        return reading(() -> {
            List<String> problems = new ArrayList<>(folders.strays().isEmpty() ? List.of() : locked(this::adoptStrays));
            List<Agent> agents = folders.agents(problems::add);
            Optional<String> director = folders.director()
                    .or(() -> agents.stream()
                            .filter(agent -> AgentNames.same(agent.name(), FIRST))
                            .map(Agent::id)
                            .findFirst());
            return new AgentRoll(agents, director.orElse(null), problems);
        });
    }

    /** By its id or name; with null, the studio's director, which is made on first use. Fails with {@link MissingException}. */
    public Uni<Agent> find(@Nullable String idOrName) {
        return Workers.blocking(() -> get(idOrName));
    }

    public Agent get(@Nullable String idOrName) {
        if (idOrName == null || idOrName.isBlank()) {
            return reading(() -> folders.read(directorId().orElseGet(this::makeDirector)));
        }
        String id = idOrName.strip().toLowerCase(Locale.ROOT);
        if (folders.has(id)) {
            return reading(() -> folders.read(id));
        }
        AgentRoll roll = roll();
        List<Agent> named = roll.agents().stream()
                .filter(agent -> agent.id().equals(id) || AgentNames.same(agent.name(), idOrName))
                .toList();
        if (named.size() > 1) {
            throw new RefusedException("Several agents have that name. Give an id, and rename one.");
        }
        if (named.isEmpty() && !id.equals(FIRST)) {
            throw new MissingException("There is no agent \"%s\". List them with: bowerbird agents %s"
                    .formatted(Excerpts.head(idOrName, 50), String.join(" ", roll.problems()))
                    .strip());
        }
        return named.isEmpty() ? get(null) : named.getFirst();
    }

    /** The director's, even while its agent.yaml cannot be read. It makes no agent. */
    public Optional<Memory> directorsMemory() {
        return directorId().map(this::memory);
    }

    /** The folder appears whole or not at all. */
    public Agent create(String name) {
        String checked = AgentNames.checked(name);
        return locked(() -> {
            var _ = adoptStrays();
            requireFree(checked, folders.agents(_ -> {}));
            return make(checked);
        });
    }

    /** Copies a memory from a remote. Its agent becomes the director of a studio that has none. */
    public Agent cloneFrom(String address, @Nullable String name) {
        String wanted = name == null ? null : AgentNames.checked(name);
        try (var _ = FolderLock.take(studio, "agent-clone")) {
            return reading(() -> {
                Path folder = folders.workshop("clone");
                try {
                    Memory.init(folder);
                    MemoryRemote remote = remote(unannounced(folder));
                    var _ = remote.point(address);
                    if (remote.pull().received().isEmpty()) {
                        throw new RefusedException(
                                "That repository is empty. To fill it, use: bowerbird memory remote");
                    }
                    return locked(() -> settleClone(folder, wanted));
                } finally {
                    Trees.delete(folder);
                }
            });
        }
    }

    /** One commit, of the owner's. */
    public Agent change(Agent agent, AgentSettings wanted) {
        return locked(() -> {
            Agent before = folders.read(agent.id());
            Agent after = wanted.over(before);
            if (!AgentNames.same(before.name(), after.name())) {
                requireFree(after.name(), folders.agents(_ -> {}));
            }
            if (folders.director().isEmpty() && AgentNames.same(before.name(), FIRST)) {
                folders.appoint(before.id());
            }
            memory(agent)
                    .describe(
                            before.name().equals(after.name())
                                    ? "Change the agent's settings"
                                    : "Rename %s to %s".formatted(before.name(), after.name()),
                            text -> AgentFile.changed(text, before, after));
            return after;
        });
    }

    /** From now on, the studio's journal and lessons are this agent's. */
    public Agent appoint(Agent agent) {
        return locked(() -> {
            folders.appoint(agent.id());
            return agent;
        });
    }

    /** Does not block. */
    public Memory memory(Agent agent) {
        return memory(agent.id());
    }

    public MemoryRemote remote(Agent agent) {
        return remote(memory(agent));
    }

    private MemoryRemote remote(Memory memory) {
        return new MemoryRemote(
                memory,
                settings.variable(MemoryRemote.TOKEN)
                        .map(token -> Addresses.token(token, MemoryRemote.TOKEN))
                        .orElse(null));
    }

    private Memory memory(String id) {
        return new Memory(studio, folders.of(id), clock, commit -> announce(id, commit), secrets::finder);
    }

    private Memory unannounced(Path folder) {
        return new Memory(studio, folder, clock, _ -> {});
    }

    private Optional<String> directorId() {
        return reading(folders::director).or(() -> Optional.ofNullable(roll().director()));
    }

    private String makeDirector() {
        return locked(() -> {
            Optional<String> meanwhile = folders.director();
            if (meanwhile.isPresent()) {
                return meanwhile.get();
            }
            String id = make(AgentNames.free(FIRST, folders.agents(_ -> {}))).id();
            folders.appoint(id);
            return id;
        });
    }

    private Agent make(String name) throws IOException {
        Agent agent = Agent.named(name);
        Path folder = folders.workshop("new");
        Memory.init(folder);
        unannounced(folder).begin("Make the agent " + name, AgentFile.textOf(agent), SEED);
        folders.settle(folder, agent.id());
        return agent;
    }

    private Agent settleClone(Path folder, @Nullable String name) throws IOException {
        if (AgentFile.in(folder).id().filter(folders::has).isPresent()) {
            throw new RefusedException("This studio has that agent already. Use: bowerbird memory pull");
        }
        if (name != null) {
            requireFree(name, folders.agents(_ -> {}));
        }
        return appointIfFirst(adoption.settle(folder, "agent", name));
    }

    /** Gives a sentence about each that cannot be adopted. */
    private List<String> adoptStrays() throws IOException {
        List<String> problems = new ArrayList<>();
        for (Path folder : folders.strays()) {
            try {
                var _ = appointIfFirst(adoption.adopt(folder));
            } catch (BadInputException | WorkFailedException unfit) {
                problems.add(Failures.describe(unfit));
            }
        }
        return problems;
    }

    private Agent appointIfFirst(Agent agent) throws IOException {
        boolean awaited = Files.exists(studio.agents().resolve(FIRST));
        if (folders.director().isEmpty()
                && !awaited
                && (AgentNames.same(agent.name(), FIRST) || !AgentNames.taken(FIRST, folders.agents(_ -> {})))) {
            folders.appoint(agent.id());
        }
        return agent;
    }

    private static void requireFree(String name, List<Agent> agents) {
        if (AgentNames.taken(name, agents)) {
            throw new RefusedException("There is an agent called \"%s\" already. Choose another name.".formatted(name));
        }
    }

    private <T> T locked(Step<T> step) {
        try (var _ = FolderLock.take(studio, "agents")) {
            return reading(step);
        }
    }

    private <T> T reading(Step<T> step) {
        try {
            return step.take();
        } catch (IOException e) {
            throw new WorkFailedException("The agents in %s cannot be used: %s".formatted(studio.agents(), e), e);
        }
    }

    private void announce(String agent, MemoryCommit commit) {
        events.publish(Happening.of("memory.committed", Importance.ROUTINE, commit.message())
                        .about(commit.id())
                        .by(agent)
                        .detailed(commit.paths().stream().limit(50).collect(Collectors.joining("\n"))))
                .await()
                .indefinitely();
    }
}
