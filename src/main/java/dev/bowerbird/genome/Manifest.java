package dev.bowerbird.genome;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Json;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A variant's {@code manifest.json}. Both ways to read one throw {@link BadInputException} for a fault.
 *
 * @param crossedWith the second parent of a cross
 */
public record Manifest(
        String id, @Nullable String parent, @Nullable String crossedWith, Instant createdAt, Genome genome) {
    public static final String FILE = "manifest.json";

    private static final int FORMAT = 1;
    private static final List<String> FIELDS =
            List.of("format", "id", "parent", "crossed_with", "created_at", "genome");

    /** For a variant that is in the folder already. Unknown fields are passed over. */
    public static Manifest read(String folder, byte[] json) throws IOException {
        try {
            return of(folder, Json.mapper().readTree(json));
        } catch (JsonProcessingException e) {
            throw notJson(e);
        }
    }

    /** For a newcomer, whose manifest must hold nothing that the studio would not read. */
    public static Manifest readStrictly(String folder, String json) {
        JsonNode tree;
        try {
            tree = Json.mapper()
                    .reader()
                    .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(json.replaceFirst("^\\uFEFF", ""));
        } catch (JsonProcessingException e) {
            throw notJson(e);
        }
        List<String> unknown = tree.propertyStream()
                .map(Map.Entry::getKey)
                .filter(name -> !FIELDS.contains(name))
                .toList();
        if (!unknown.isEmpty()) {
            throw new BadInputException("its manifest sets \"%s\", which a variant cannot set. The only fields are %s."
                    .formatted(String.join("\", \"", unknown), String.join(", ", FIELDS)));
        }
        for (String name : List.of("parent", "crossed_with")) {
            if (tree.hasNonNull(name) && !tree.path(name).isTextual()) {
                throw new BadInputException("its \"%s\" must be the id of one variant, in quotes.".formatted(name));
            }
        }
        if (!tree.path("format").isInt()) {
            throw wrongFormat();
        }
        return of(folder, tree);
    }

    public Variant with(List<Variant.Prompt> prompts) {
        return new Variant(id, parent, createdAt, genome, prompts);
    }

    private static Manifest of(String folder, JsonNode tree) {
        if (tree.path("format").asInt() != FORMAT) {
            throw wrongFormat();
        }
        if (!tree.path("id").asText().equals(folder)) {
            throw new BadInputException("its manifest needs \"id\": \"%s\", the name of its folder.".formatted(folder));
        }
        return new Manifest(
                folder,
                tree.path("parent").textValue(),
                tree.path("crossed_with").textValue(),
                createdAt(tree.path("created_at").asText()),
                new Genome(tree.path("genome")));
    }

    private static Instant createdAt(String text) {
        try {
            return OffsetDateTime.parse(text.contains("T") ? text : text + "T00:00Z")
                    .toInstant();
        } catch (DateTimeException e) {
            throw new BadInputException(
                    "its \"created_at\" is \"%s\". Write a time such as 2027-01-31T09:00:00Z.".formatted(text), e);
        }
    }

    private static BadInputException wrongFormat() {
        return new BadInputException(
                "its manifest needs \"format\": %d. A higher format needs a newer Bowerbird.".formatted(FORMAT));
    }

    private static BadInputException notJson(JsonProcessingException cause) {
        return new BadInputException("its manifest is not valid JSON. " + cause.getOriginalMessage(), cause);
    }
}
