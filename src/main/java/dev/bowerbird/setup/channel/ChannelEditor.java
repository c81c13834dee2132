package dev.bowerbird.setup.channel;

import dev.bowerbird.core.BadInputException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Changes one channel in the text of {@code studio.yaml}, adding the channel if it is not there. */
final class ChannelEditor {
    static final String DEFAULT_ID = "main";

    private final String id;
    private final List<String> shippedLines;
    private YamlText yaml;

    /** @param shipped the file as Bowerbird ships it, whose commented-out examples may be overwritten */
    ChannelEditor(String text, String id, String shipped) {
        this.id = id;
        this.shippedLines = shipped.lines().map(String::strip).toList();
        this.yaml = new YamlText(text);
        if (channels().isEmpty()) {
            addDefaultChannel();
        }
        if (find().isEmpty()) {
            addChannel();
        }
    }

    String text() {
        return yaml.text();
    }

    boolean has(String key) {
        return YamlText.entry(channel(), key).isPresent();
    }

    /** The value is YAML, on one line. */
    void set(String key, String value) {
        set(channel(), key, value);
    }

    /** Sets one key of a section, and leaves its other keys alone. */
    void set(String section, String key, String value) {
        Optional<Node> present = YamlText.entry(channel(), section).map(NodeTuple::getValueNode);
        if (present.isPresent() && present.get() instanceof MappingNode mapping) {
            set(mapping, key, value);
        } else if (YamlText.isInBrackets(channel())) {
            set(section, "{%s: %s}".formatted(key, value));
        } else {
            String margin =
                    present.isPresent() ? " ".repeat(channel().getStartMark().getColumn()) : "";
            set(
                    section,
                    remarked(key, key + ": " + value)
                            .lines()
                            .map(line -> "\n  " + margin + line)
                            .collect(Collectors.joining()));
        }
    }

    /** Sets a key of a section that the owner may have spelled in another way. */
    void put(String section, Predicate<String> spellings, String key, String value) {
        if (!replace(section, spellings, key + ": " + value)) {
            set(section, key, value);
        }
    }

    void remove(String section, Predicate<String> spellings) {
        replace(section, spellings, "");
    }

    private boolean replace(String section, Predicate<String> spellings, String replacement) {
        Node found =
                YamlText.entry(channel(), section).map(NodeTuple::getValueNode).orElse(null);
        if (!(found instanceof MappingNode mapping)) {
            return false;
        }
        for (NodeTuple entry : mapping.getValue()) {
            if (entry.getKeyNode() instanceof ScalarNode name && spellings.test(name.getValue())) {
                yaml = YamlText.isInBrackets(mapping)
                        ? yaml.replaceInBrackets(entry, replacement)
                        : yaml.replaceInBlock(entry, replacement);
                return true;
            }
        }
        return false;
    }

    void rename(String key, String newKey) {
        YamlText.entry(channel(), key).ifPresent(entry -> yaml = yaml.replace(entry.getKeyNode(), newKey));
    }

    private void set(Node mapping, String key, String value) {
        String entry = key + (value.startsWith("\n") ? ":" : ": ") + value;
        Optional<NodeTuple> present = YamlText.entry(mapping, key);
        if (present.isPresent()) {
            yaml = yaml.replace(present.get().getValueNode(), value);
        } else if (YamlText.isInBrackets(mapping)) {
            yaml = yaml.addInBrackets(mapping, entry);
        } else {
            String gap = mapping.getStartMark().getColumn()
                            == channel().getStartMark().getColumn()
                    ? "\n"
                    : "";
            yaml = shippedLines.stream()
                    .filter(line -> line.startsWith("# " + key + ":"))
                    .flatMap(example -> yaml.fillIn(mapping, example, entry).stream())
                    .findFirst()
                    .orElseGet(() -> yaml.addBelow(mapping, gap + remarked(key, entry)));
        }
    }

    private static String remarked(String key, String entry) {
        String remark = switch (key) {
            case "niche" -> "What the channel is about.";
            case "language" -> "The language of its videos, as a name or a tag.";
            case "place" -> "Where its viewers watch the sky from. North and east are positive.";
            case "zone" -> "The zone of its dates and times.";
            case "daily_budget", "weekly_budget" -> "Its pace: either daily_budget or weekly_budget, in videos.";
            case "sky" -> "Whether it makes sky briefs.";
            case "formats" -> "What it makes. See docs/formats.md.";
            case "signals" -> "Where else topics come from: feeds, calendars and more. See docs/signals.md.";
            case "brand" -> "Its font, colours, logo, closing line and footer. See docs/brand.md.";
            case "genes" -> "What no variant may change. See docs/lab.md.";
            case "on_this_day" -> "Anniversaries from Wikipedia.";
            case "page_views" -> "What is suddenly much read on Wikipedia.";
            case "contact" -> "Your e-mail address or web page, which is sent to Wikimedia with each request.";
            default -> "";
        };
        return remark.isEmpty() ? entry : "# " + remark + "\n" + entry;
    }

    /** A file without channels stands for one with the default id. */
    private void addDefaultChannel() {
        String inBrackets = "[{id: " + DEFAULT_ID + "}]";
        Optional<Node> root = yaml.root();
        if (list().isPresent()) {
            yaml = yaml.replace(list().orElseThrow(), inBrackets);
        } else if (root.filter(YamlText::isInBrackets).isPresent()) {
            yaml = yaml.addInBrackets(root.orElseThrow(), "channels: " + inBrackets);
        } else {
            yaml = new YamlText(
                    (yaml.text().stripTrailing() + "\n\nchannels:\n  - id: " + DEFAULT_ID).stripLeading() + "\n");
        }
    }

    private void addChannel() {
        Node list = list().orElseThrow();
        if (!(list instanceof SequenceNode)) {
            throw new BadInputException("In studio.yaml, channels is not a list. Begin the channel with \"- \" first.");
        }
        String entry = "id: " + YamlText.quoted(id);
        yaml = YamlText.isInBrackets(list)
                ? yaml.addInBrackets(list, "{" + entry + "}")
                : yaml.addBelow(list, "\n- " + entry);
    }

    private Node channel() {
        return find().orElseThrow();
    }

    private Optional<Node> find() {
        return channels().stream()
                .filter(channel -> idOf(channel).equalsIgnoreCase(id))
                .findFirst();
    }

    private static String idOf(Node channel) {
        return YamlText.entry(channel, "id")
                .map(entry -> entry.getValueNode() instanceof ScalarNode name ? name.getValue() : "")
                .filter(name -> !name.isEmpty())
                .orElse(DEFAULT_ID);
    }

    private List<Node> channels() {
        return list().stream()
                .flatMap(list -> list instanceof SequenceNode sequence ? sequence.getValue().stream() : Stream.of(list))
                .filter(MappingNode.class::isInstance)
                .toList();
    }

    private Optional<Node> list() {
        return yaml.root().flatMap(root -> YamlText.entry(root, "channels")).map(NodeTuple::getValueNode);
    }
}
