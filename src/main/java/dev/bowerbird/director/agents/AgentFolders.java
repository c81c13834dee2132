package dev.bowerbird.director.agents;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Trees;
import dev.bowerbird.core.WholeFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The folders below agents/. Each agent's is named by its id, which is therefore its id in this studio. No link is followed. */
final class AgentFolders {

    private static final String APPOINTMENT = "director.txt";

    private final Path root;

    AgentFolders(StudioFolder studio) {
        this.root = studio.agents();
    }

    Path of(String id) {
        return root.resolve(id);
    }

    boolean has(String id) {
        return Agent.isId(id) && isWhole(of(id));
    }

    Agent read(String id) throws IOException {
        return AgentFile.in(of(id)).agent(id, "agent-" + id.substring(0, 8));
    }

    /** By name. A folder that cannot be read is told to the consumer. */
    List<Agent> agents(Consumer<String> onProblem) throws IOException {
        List<Agent> agents = new ArrayList<>();
        for (Path folder : visible()) {
            try {
                if (has(nameOf(folder))) {
                    agents.add(read(nameOf(folder)));
                }
            } catch (BadInputException unfit) {
                onProblem.accept(Failures.describe(unfit));
            } catch (NoSuchFileException _) {
                // It was removed just now.
            }
        }
        agents.sort(Comparator.comparing(Agent::name, String.CASE_INSENSITIVE_ORDER));
        return agents;
    }

    /** The folders that someone put here, and those whose adoption was cut short. */
    List<Path> strays() throws IOException {
        return visible().stream().filter(folder -> !has(nameOf(folder))).toList();
    }

    /** Empty when none was appointed, or its folder is gone. */
    Optional<String> director() throws IOException {
        Path file = root.resolve(APPOINTMENT);
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                ? Optional.of(Files.readString(file, StandardCharsets.ISO_8859_1)
                                .strip())
                        .filter(this::has)
                : Optional.empty();
    }

    void appoint(String id) throws IOException {
        WholeFiles.write(root.resolve(APPOINTMENT), id + "\n");
    }

    /** Where a new memory is put together. The caller holds the lock of that work, so what is there is a killed process's. */
    Path workshop(String work) throws IOException {
        Path folder = root.resolve("." + work + ".part");
        Trees.delete(folder);
        return Files.createDirectories(folder);
    }

    void settle(Path folder, String id) throws IOException {
        Files.move(folder, of(id), StandardCopyOption.ATOMIC_MOVE);
    }

    static String nameOf(Path folder) {
        return String.valueOf(folder.getFileName());
    }

    private static boolean isWhole(Path folder) {
        return Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                && Files.isDirectory(folder.resolve(".git"), LinkOption.NOFOLLOW_LINKS);
    }

    private List<Path> visible() throws IOException {
        if (!Files.isDirectory(root)) {
            return List.of();
        }
        try (Stream<Path> all = Files.list(root)) {
            return all.filter(place -> Files.isDirectory(place)
                            && !nameOf(place).startsWith(".")
                            && !nameOf(place).equals("lost+found"))
                    .sorted()
                    .toList();
        }
    }
}
