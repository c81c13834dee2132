package dev.bowerbird.evolution.mutator;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Json;
import dev.bowerbird.evolution.brief.Brief;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a brief that came from outside this process. Throws {@link BadInputException} for anything else. */
public final class BriefFile {
    private static final int MOST_BYTES = 16 * 1024 * 1024;

    private static final String ADVICE = "A studio gives its brief at /api/v1/mutator/brief.";

    private BriefFile() {}

    /** Blocks. */
    public static Brief read(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new BadInputException("There is no file %s. %s".formatted(file, ADVICE));
        }
        if (Files.size(file) > MOST_BYTES) {
            throw new BadInputException("%s is over the limit of %d MB for a brief.".formatted(file, MOST_BYTES >> 20));
        }
        try {
            return of(Json.mapper().readTree(file.toFile()), file.toString());
        } catch (JsonProcessingException notJson) {
            throw unreadable(file.toString());
        }
    }

    /** Reads what {@code pull-request closed} wrote. Blocks. */
    public static List<Brief.Declined> readDeclined(Path file) throws IOException {
        BadInputException refusal = new BadInputException(
                "%s is no list of declined proposals. Name the file that bowerbird pull-request closed --out wrote."
                        .formatted(file));
        if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES) {
            throw refusal;
        }
        try {
            JsonNode list = Json.mapper().readTree(file.toFile());
            if (!list.isArray()
                    || !list.valueStream().allMatch(one -> one.path("genes").isObject())) {
                throw refusal;
            }
            return List.of(Json.mapper().treeToValue(list, Brief.Declined[].class));
        } catch (JsonProcessingException otherShape) {
            throw refusal;
        }
    }

    static Brief of(JsonNode tree, String source) {
        if (tree.path("format").asInt() > Brief.FORMAT) {
            throw new BadInputException(source + " was written by a newer Bowerbird. Upgrade to read it.");
        }
        try {
            return Optional.ofNullable(Json.mapper().treeToValue(tree, Brief.class))
                    .filter(BriefFile::whole)
                    .orElseThrow(() -> unreadable(source));
        } catch (JsonProcessingException otherShape) {
            throw unreadable(source);
        }
    }

    /** Without the parser's message, which quotes the text: it may be some other file altogether. */
    private static BadInputException unreadable(String source) {
        return new BadInputException("%s is not a whole brief. %s".formatted(source, ADVICE));
    }

    private static boolean whole(Brief brief) {
        return Stream.of(
                        brief.date(),
                        brief.nextVariant(),
                        brief.language(),
                        brief.living(),
                        brief.effects(),
                        brief.pins(),
                        brief.suggestions(),
                        brief.remarks(),
                        brief.departures(),
                        brief.declined(),
                        brief.folder())
                .allMatch(Objects::nonNull);
    }
}
