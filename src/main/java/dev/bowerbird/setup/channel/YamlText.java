package dev.bowerbird.setup.channel;

import dev.bowerbird.core.Json;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.nodes.CollectionNode;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** A YAML document that is changed by splicing its text, so that its comments and layout stay as they were. */
record YamlText(String text) {
    Optional<Node> root() {
        return Optional.ofNullable(new Yaml().compose(new StringReader(text)));
    }

    /** Letter case does not count, as it does not when the settings are read. */
    static Optional<NodeTuple> entry(Node mapping, String key) {
        List<NodeTuple> entries = mapping instanceof MappingNode filled ? filled.getValue() : List.of();
        return entries.stream()
                .filter(entry -> entry.getKeyNode() instanceof ScalarNode name
                        && name.getValue().equalsIgnoreCase(key))
                .findFirst();
    }

    static boolean isInBrackets(Node node) {
        return node instanceof CollectionNode<?> collection && collection.getFlowStyle() == FlowStyle.FLOW;
    }

    /** Quoted unless YAML would read it back as the same text anyway. */
    static String quoted(String value) {
        boolean plain = value.matches("\\p{L}[\\p{L}\\d /_-]*(?<! )")
                && !value.matches("(?i)y|n|yes|no|on|off|true|false|null");
        return plain ? value : Json.write(value);
    }

    YamlText replace(Node node, String value) {
        int start = offset(node.getStartMark());
        int end = end(node);
        // A key without a value ends at its colon.
        return splice(start, end, start == end ? " " + value : value);
    }

    /** Puts another entry in the place of one of a block, or none. The comments within it move above. */
    YamlText replaceInBlock(NodeTuple entry, String replacement) {
        int start = offset(entry.getKeyNode().getStartMark());
        int end = end(entry.getValueNode());
        String margin = " ".repeat(entry.getKeyNode().getStartMark().getColumn());
        // Within a quoted value, a # begins no comment.
        int commentsEnd = entry.getValueNode() instanceof ScalarNode value ? offset(value.getStartMark()) : end;
        String comments = Pattern.compile("(?<=\\s)#.*")
                .matcher(text.substring(start, commentsEnd))
                .results()
                .map(comment -> comment.group() + "\n" + margin)
                .collect(Collectors.joining());
        if (!replacement.isEmpty()) {
            return splice(start, end, comments + replacement);
        }
        String rest = text.substring(end).replaceFirst("^ +", "");
        String before = text.substring(0, start) + comments;
        return new YamlText((rest.startsWith("#") ? before : before.replaceFirst("\n *\\z", "")) + rest);
    }

    /** The same for an entry in brackets, which leaves with a comma. */
    YamlText replaceInBrackets(NodeTuple entry, String replacement) {
        String before = text.substring(0, offset(entry.getKeyNode().getStartMark()));
        String rest = text.substring(end(entry.getValueNode()));
        if (!replacement.isEmpty()) {
            return new YamlText(before + replacement + rest);
        }
        return new YamlText(
                rest.stripLeading().startsWith(",")
                        ? before + rest.replaceFirst(", *", "")
                        : before.replaceFirst(", *\\z", "") + rest);
    }

    /** Adds an entry or an item to a collection in brackets. */
    YamlText addInBrackets(Node collection, String addition) {
        return last(collection)
                .map(last -> splice(end(last), end(last), ", " + addition))
                .orElseGet(() -> splice(end(collection) - 1, end(collection) - 1, addition));
    }

    /** Adds lines to a block, after the comments at its end that are indented at least as far as it is. */
    YamlText addBelow(Node block, String lines) {
        String margin = " ".repeat(Math.max(1, block.getStartMark().getColumn()));
        Matcher comment = Pattern.compile("\\s*\n" + margin + " *#.*").matcher(text);
        int lineEnd = text.indexOf('\n', end(block));
        int position = lineEnd < 0 ? text.length() : lineEnd;
        while (comment.region(position, text.length()).lookingAt()) {
            position = comment.end();
        }
        return splice(position, position, "\n" + indented(lines, block));
    }

    /** Turns a commented-out example within a block into these lines. Empty when the block has no such comment. */
    Optional<YamlText> fillIn(Node block, String example, String lines) {
        String line = "\n" + indented(example, block) + "\n";
        int start = text.indexOf(line, offset(block.getStartMark()));
        return start < 0 || start >= offset(block.getEndMark())
                ? Optional.empty()
                : Optional.of(splice(start + 1, start + line.length() - 1, indented(lines, block)));
    }

    private static String indented(String lines, Node block) {
        String margin = " ".repeat(block.getStartMark().getColumn());
        return lines.lines().map(line -> line.isEmpty() ? line : margin + line).collect(Collectors.joining("\n"));
    }

    /** The parser ends a block only after the comments that follow it, so its last value is asked instead. */
    private int end(Node node) {
        if (!isInBrackets(node) && last(node).isPresent()) {
            return end(last(node).orElseThrow());
        }
        int start = offset(node.getStartMark());
        return start
                + text.substring(start, offset(node.getEndMark()))
                        .stripTrailing()
                        .length();
    }

    private static Optional<Node> last(Node node) {
        List<Node> values = switch (node) {
            case MappingNode mapping ->
                mapping.getValue().stream().map(NodeTuple::getValueNode).toList();
            case SequenceNode sequence -> sequence.getValue();
            default -> List.of();
        };
        return values.isEmpty() ? Optional.empty() : Optional.of(values.getLast());
    }

    private int offset(Mark mark) {
        return text.offsetByCodePoints(0, mark.getIndex());
    }

    private YamlText splice(int start, int end, String replacement) {
        return new YamlText(text.substring(0, start) + replacement + text.substring(end));
    }
}
