package dev.bowerbird.core;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A user's file with a JSON object on each line. Empty lines, other fields and the case of names do not matter. */
public final class JsonLines {
    private static final int MOST_MEGABYTES = 32;

    /** One object, and the line on which it starts, from 1. */
    public record Row(Path file, int line, JsonNode fields) {
        /** Refuses a row that lacks it. */
        public String text(String name) {
            return optional(name)
                    .orElseThrow(() ->
                            new BadInputException("Line %d of %s has no text named \"%s\". Add it, or remove the line."
                                    .formatted(line, file, name)));
        }

        public Optional<String> optional(String name) {
            return fields.propertyStream()
                    .filter(field -> field.getKey().strip().equalsIgnoreCase(name))
                    .map(Map.Entry::getValue)
                    .filter(value -> value.isValueNode() && !value.isNull())
                    .map(JsonNode::asText)
                    .findFirst();
        }
    }

    private JsonLines() {}

    public static List<Row> read(Path file) throws IOException {
        if (!Files.isReadable(file) || Files.isDirectory(file)) {
            throw new BadInputException("%s is not a file that can be read. Check the path.".formatted(file));
        }
        if (Files.size(file) > MOST_MEGABYTES << 20) {
            throw new BadInputException("%s is larger than %d MB. Split it.".formatted(file, MOST_MEGABYTES));
        }
        List<Row> rows = new ArrayList<>();
        int line = 1;
        try (MappingIterator<JsonNode> values =
                Json.mapper().readerFor(JsonNode.class).readValues(file.toFile())) {
            while (values.hasNextValue()) {
                line = values.getParser().currentTokenLocation().getLineNr();
                rows.add(new Row(file, line, values.nextValue()));
                line = 0;
            }
        } catch (JacksonException e) {
            // A row that is left open is noticed only on a later line.
            int at =
                    line > 0 || e.getLocation() == null ? line : e.getLocation().getLineNr();
            throw new BadInputException(
                    "Line %d of %s is not JSON. Put one JSON object on each line, and save the file as UTF-8."
                            .formatted(Math.max(1, at), file));
        }
        return rows;
    }
}
