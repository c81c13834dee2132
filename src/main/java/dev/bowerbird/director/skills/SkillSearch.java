package dev.bowerbird.director.skills;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Resources;
import dev.bowerbird.director.memory.MemoryNote;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One look through the four tiers. A file that is broken is named, and shadows nothing. */
final class SkillSearch {
    /** A native image cannot list its resources. */
    static final List<String> BUNDLED = List.of("post-mortem", "series-plan", "weekly-review");

    private static final int MOST_IN_A_FOLDER = 100;

    private interface Reader {
        MemoryNote read() throws IOException;
    }

    private final SortedMap<String, Skill> found = new TreeMap<>();
    private final List<String> problems = new ArrayList<>();

    private SkillSearch() {}

    /** Blocks. */
    static SkillShelf through(Path user, List<MemoryNote> agent, Path project) {
        SkillSearch search = new SkillSearch();
        for (String name : BUNDLED) {
            String file = "skills/%s/%s".formatted(name, SkillFile.NAME);
            search.take(file, SkillTier.BUNDLED, () -> MemoryNote.parse(file, Resources.text(file)));
        }
        search.takeFolder(user, SkillTier.USER);
        agent.stream()
                .filter(note -> isSkill(note.path().substring(note.path().lastIndexOf('/') + 1)))
                .forEach(note -> search.take(note.path(), SkillTier.AGENT, () -> note));
        search.takeFolder(project, SkillTier.PROJECT);
        return new SkillShelf(List.copyOf(search.found.values()), search.problems);
    }

    private void takeFolder(Path folder, SkillTier tier) {
        if (!Files.isDirectory(folder)) {
            return;
        }
        List<Path> entries = entriesOf(folder);
        if (entries.size() > MOST_IN_A_FOLDER) {
            problems.add("%s: Only its first %d entries are read. Remove some.".formatted(folder, MOST_IN_A_FOLDER));
        }
        for (Path entry : entries.stream().limit(MOST_IN_A_FOLDER).toList()) {
            Optional<Path> file = (Files.isDirectory(entry) ? entriesOf(entry) : List.of(entry))
                    .stream()
                            .filter(each -> isSkill(each.getFileName().toString()) && Files.isRegularFile(each))
                            .findFirst();
            if (file.isPresent()) {
                take(file.get().toString(), tier, () -> SkillFile.read(file.get()));
            } else if (!entry.getFileName().toString().equalsIgnoreCase("README.md")) {
                problems.add("%s: A skill is a folder with a file named %s.".formatted(entry, SkillFile.NAME));
            }
        }
    }

    private List<Path> entriesOf(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !entry.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            problems.add(unopened(folder.toString()));
            return List.of();
        }
    }

    private void take(String file, SkillTier tier, Reader reader) {
        try {
            Skill skill = SkillFile.parse(reader.read(), tier);
            Skill other = found.get(skill.name());
            if (other != null && other.tier() == tier) {
                problems.add("%s: %s has the same name. Rename one.".formatted(file, other.file()));
            } else {
                found.put(skill.name(), other == null ? skill : skill.over(other));
            }
        } catch (BadInputException e) {
            problems.add(file + ": " + e.getMessage());
        } catch (IOException e) {
            problems.add(unopened(file));
        }
    }

    private static String unopened(String file) {
        return file + ": It cannot be opened. Check its permissions.";
    }

    private static boolean isSkill(String fileName) {
        return fileName.equalsIgnoreCase(SkillFile.NAME);
    }
}
