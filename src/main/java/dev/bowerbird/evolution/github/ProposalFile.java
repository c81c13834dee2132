package dev.bowerbird.evolution.github;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Json;
import dev.bowerbird.evolution.Proposal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads what {@code mutate} wrote. No message quotes it, since it has not been scanned for secrets. */
final class ProposalFile {
    private static final int MOST_MEGABYTES = 4;

    private ProposalFile() {}

    static Proposal read(Path file) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) > MOST_MEGABYTES << 20) {
            throw refusal(file, "is missing, or over %d MB".formatted(MOST_MEGABYTES));
        }
        try {
            JsonNode proposal = Json.mapper().readTree(file.toFile());
            boolean whole = proposal.path("experiment").hasNonNull("date")
                    && proposal.path("files")
                            .valueStream()
                            .allMatch(one -> one.hasNonNull("path") && one.hasNonNull("text"));
            if (!whole) {
                throw refusal(file, "holds no proposal");
            }
            return Json.mapper().treeToValue(proposal, Proposal.class);
        } catch (JsonProcessingException unreadable) {
            throw refusal(file, "holds no proposal");
        }
    }

    private static BadInputException refusal(Path file, String why) {
        return new BadInputException("%s %s. Name the file that bowerbird mutate --out wrote.".formatted(file, why));
    }
}
