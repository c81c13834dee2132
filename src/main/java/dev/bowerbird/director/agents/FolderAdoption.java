package dev.bowerbird.director.agents;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.director.memory.Memory;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes an agent of a folder. It deletes no file, and each step may be repeated after a kill. The caller holds the agents' lock. */
final class FolderAdoption {

    private final AgentFolders folders;
    private final Function<Path, Memory> memories;

    FolderAdoption(AgentFolders folders, Function<Path, Memory> memories) {
        this.folders = folders;
        this.memories = memories;
    }

    /** Notes that bring no history or settings join the agent of their folder's name, if there is one. */
    Agent adopt(Path folder) throws IOException {
        Path git = folder.resolve(".git");
        boolean hasHistory = Files.exists(git, LinkOption.NOFOLLOW_LINKS);
        if (Files.isSymbolicLink(folder) || (hasHistory && !Files.isDirectory(git, LinkOption.NOFOLLOW_LINKS))) {
            throw new BadInputException(
                    "%s is a link, or its .git is, and the studio follows none there. Copy or clone the memory instead."
                            .formatted(folder));
        }
        String name = AgentFolders.nameOf(folder);
        Optional<Agent> namesake = folders.agents(_ -> {}).stream()
                .filter(agent -> AgentNames.same(agent.name(), name))
                .findFirst();
        if (namesake.isPresent()
                && !hasHistory
                && !Files.exists(folder.resolve(Memory.DESCRIPTION), LinkOption.NOFOLLOW_LINKS)) {
            moveAll(folder, folders.of(namesake.get().id()));
            memories.apply(folders.of(namesake.get().id())).takeHandEdits(true);
            return namesake.get();
        }
        return settle(folder, AgentNames.after(name), null);
    }

    /** @param name in place of the one that the folder's agent.yaml gives */
    Agent settle(Path folder, String usualName, @Nullable String name) throws IOException {
        AgentFile file = AgentFile.in(folder);
        String id = Optional.of(AgentFolders.nameOf(folder))
                .filter(Agent::isId)
                .or(() -> file.id().filter(own -> Files.notExists(folders.of(own), LinkOption.NOFOLLOW_LINKS)))
                .orElseGet(() -> UUID.randomUUID().toString());
        Agent found = file.agent(id, usualName);
        Agent agent = AgentSettings.renaming(
                        AgentNames.free(name == null ? found.name() : name, folders.agents(_ -> {})))
                .over(found);
        Path description = folder.resolve(Memory.DESCRIPTION);
        // Against an agent without a name or an id, so that a file that lacks them gets them.
        Agent told = new Agent(
                file.id().orElse(""),
                file.hasName() ? found.name() : "",
                found.reflectEvery(),
                found.reflectAfterHours(),
                found.archiveEvery(),
                found.autoPush());
        WholeFiles.write(
                description,
                Files.exists(description)
                        ? AgentFile.changed(
                                new String(Files.readAllBytes(description), StandardCharsets.UTF_8), told, agent)
                        : AgentFile.textOf(agent));
        if (Files.notExists(folder.resolve(".git"))) {
            Path workshop = folders.workshop("git");
            Memory.init(workshop);
            Files.move(workshop.resolve(".git"), folder.resolve(".git"), StandardCopyOption.ATOMIC_MOVE);
            Files.delete(workshop);
        }
        memories.apply(folder).takeHandEdits(true);
        folders.settle(folder, id);
        return agent;
    }

    private static void moveAll(Path from, Path to) throws IOException {
        if (Files.notExists(to, LinkOption.NOFOLLOW_LINKS)) {
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        } else if (Files.isDirectory(from, LinkOption.NOFOLLOW_LINKS)
                && Files.isDirectory(to, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> all = Files.list(from)) {
                for (Path each : all.toList()) {
                    moveAll(each, to.resolve(AgentFolders.nameOf(each)));
                }
            }
            Files.delete(from);
        } else {
            moveAll(from, to.resolveSibling(AgentFolders.nameOf(to).replaceFirst("(\\.\\w+)?$", "-other$1")));
        }
    }
}
