package dev.bowerbird.director.agents;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.director.memory.Memory;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads and writes an agent.yaml. A setting that is left out has its usual value. */
final class AgentFile {

    private static final int FORMAT = 1;
    private static final int LARGEST_BYTES = 64 << 10;
    private static final YAMLMapper YAML = new YAMLMapper();

    private final Path file;
    private final Map<String, String> values = new HashMap<>();

    private AgentFile(Path file) {
        this.file = file;
    }

    /** Throws {@link BadInputException}. A folder without the file gives no values. */
    static AgentFile in(Path folder) throws IOException {
        AgentFile read = new AgentFile(folder.resolve(Memory.DESCRIPTION));
        if (Files.exists(read.file, LinkOption.NOFOLLOW_LINKS)) {
            read.parse();
        }
        return read;
    }

    static String textOf(Agent agent) {
        return """
            # An agent of a Bowerbird studio. With 0, a kind of work is not done by itself.
            format: %s
            id: %s
            name: "%s"
            # Turns between two reflections, and the longest wait for one.
            reflect_every: %s
            reflect_after_hours: %s
            # Turns between two runs of the archivist.
            archive_every: %s
            # Whether each change goes to the memory's remote.
            auto_push: %s
            """.formatted(
                        FORMAT,
                        agent.id(),
                        agent.name(),
                        agent.reflectEvery(),
                        agent.reflectAfterHours(),
                        agent.archiveEvery(),
                        agent.autoPush());
    }

    /** Changes only the lines of the settings that differ, so that the owner's comments stay. */
    static String changed(String text, Agent from, Agent to) {
        List<String> before = textOf(from).lines().toList();
        String changed = text.endsWith("\n") ? text : text + "\n";
        for (String line :
                textOf(to).lines().filter(each -> !before.contains(each)).toList()) {
            String name = line.substring(0, line.indexOf(':')).replace("_", "[-_ ]?");
            Matcher old = Pattern.compile("(?im)^\uFEFF?[\"']?" + name + "[\"']? *:.*$")
                    .matcher(changed);
            changed = old.find() ? old.replaceAll(Matcher.quoteReplacement(line)) : changed + line + "\n";
        }
        return changed;
    }

    /** The id that a copy of the memory brings with it. */
    Optional<String> id() {
        return value("id").map(id -> id.toLowerCase(Locale.ROOT)).filter(Agent::isId);
    }

    boolean hasName() {
        return value("name").isPresent();
    }

    /** Throws {@link BadInputException}. */
    Agent agent(String id, String usualName) {
        try {
            Agent usual = Agent.named(usualName);
            return new AgentSettings(
                            value("name").orElse(null),
                            number("reflect_every"),
                            number("reflect_after_hours"),
                            number("archive_every"),
                            value("auto_push").map(AgentFile::yesOrNo).orElse(null))
                    .over(usual.withId(id));
        } catch (BadInputException unfit) {
            throw fault(Failures.describe(unfit));
        }
    }

    private void parse() throws IOException {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || Files.size(file) > LARGEST_BYTES) {
            throw fault("It must be a plain file of at most 64 KB, and no link.");
        }
        try {
            JsonNode tree =
                    YAML.readTree(new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\uFEFF", ""));
            if (!tree.isObject() && !tree.isMissingNode()) {
                throw fault("It must have lines such as \"name: director\".");
            }
            tree.forEachEntry((name, value) -> values.put(
                    plain(name),
                    value.isContainerNode()
                            ? value.toString()
                            : value.asText("").strip()));
        } catch (JsonProcessingException e) {
            throw fault("It is not valid YAML, near line %d."
                    .formatted(e.getLocation() == null ? 1 : e.getLocation().getLineNr()));
        }
        if (value("format")
                .filter(format -> !format.equals(String.valueOf(FORMAT)))
                .isPresent()) {
            throw fault("Its format is not %d, so a newer Bowerbird may have written it. Upgrade to open it."
                    .formatted(FORMAT));
        }
    }

    private Optional<String> value(String name) {
        return Optional.ofNullable(values.get(plain(name))).filter(value -> !value.isEmpty());
    }

    private @Nullable Integer number(String name) {
        return value(name).map(typed -> AgentSettings.number(name, typed)).orElse(null);
    }

    private static boolean yesOrNo(String typed) {
        return switch (typed.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> throw new BadInputException("auto_push must be true or false.");
        };
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
    }

    private BadInputException fault(String why) {
        return new BadInputException("%s cannot be used. %s".formatted(file, why));
    }
}
