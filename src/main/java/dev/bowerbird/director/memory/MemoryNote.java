package dev.bowerbird.director.memory;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One file of a memory: Markdown under YAML front matter.
 *
 * @param fields the front matter, in its order
 */
@RegisterForReflection
public record MemoryNote(String path, Map<String, String> fields, String text) {

    public static final Comparator<MemoryNote> NEWEST_FIRST =
            Comparator.comparing((MemoryNote note) -> note.field("at")).reversed();

    private static final YAMLMapper YAML =
            YAMLMapper.builder().disable(YAMLGenerator.Feature.SPLIT_LINES).build();

    private static final Pattern FRONT_MATTER =
            Pattern.compile("(?s)\\A---[ \\t]*\\n(.*?)(?<=\\n)---[ \\t]*(?:\\n|\\z)");

    public MemoryNote {
        fields = Collections.unmodifiableMap(new LinkedHashMap<>(fields));
        text = text.strip();
    }

    public static MemoryNote of(String path, String description, String text) {
        return new MemoryNote(path, Map.of("description", description), text);
    }

    /** Front matter that cannot be read counts as text, so nothing that a person typed is dropped. */
    public static MemoryNote parse(String path, String file) {
        String content = file.replace("\uFEFF", "").replace("\r\n", "\n");
        Matcher front = FRONT_MATTER.matcher(content);
        Optional<Map<String, String>> fields = front.lookingAt() ? fieldsIn(front.group(1)) : Optional.empty();
        return fields.map(read -> new MemoryNote(path, read, content.substring(front.end())))
                .orElseGet(() -> new MemoryNote(path, Map.of(), content));
    }

    /** Empty when it is left out. */
    public String field(String name) {
        return fields.getOrDefault(name, "");
    }

    public MemoryNote with(String name, String value) {
        Map<String, String> changed = new LinkedHashMap<>(fields);
        changed.put(name, value);
        return new MemoryNote(path, changed, text);
    }

    /** The channel that it is for, or empty for all. */
    public String channel() {
        String channel = field("channel").strip().toLowerCase(Locale.ROOT);
        return channel.equals("all") ? "" : channel;
    }

    public boolean appliesTo(String channel) {
        return channel().isEmpty() || channel().equals(channel);
    }

    public MemoryNote in(String channel) {
        return channel.isEmpty() ? this : with("channel", channel);
    }

    /** The whole file. */
    public String markdown() {
        try {
            return YAML.writeValueAsString(fields).replace("--- {}", "---") + "---\n" + text + "\n";
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Optional<Map<String, String>> fieldsIn(String yaml) {
        try {
            JsonNode tree = YAML.readTree(yaml);
            Map<String, String> fields = new LinkedHashMap<>();
            tree.forEachEntry((name, value) -> fields.put(name.toLowerCase(Locale.ROOT), plain(value)));
            return tree.isObject() || tree.isMissingNode() ? Optional.of(fields) : Optional.empty();
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }

    private static String plain(JsonNode value) {
        return value.isArray()
                ? value.valueStream().map(MemoryNote::plain).collect(Collectors.joining(", "))
                : value.asText("");
    }
}
