package dev.bowerbird.evolution.mutator;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.Json;
import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.evolution.Proposal;
import dev.bowerbird.evolution.brief.Brief;
import dev.bowerbird.evolution.remote.Addresses;
import dev.bowerbird.evolution.remote.Service;
import dev.bowerbird.harness.scoreboard.Row;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A studio on another machine, as far as the mutator's token opens it. Its requests block, and are safe to repeat. */
public final class DistantStudio {
    public static final String TOKEN = "BOWERBIRD_MUTATOR_TOKEN";

    private static final String ROUTES = "/api/v1/mutator/";
    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final int HALTED = 409;
    private static final int LONGEST_QUOTE = 600;

    private final Service studio;

    /** Throws {@link BadInputException} without a token, or for an address to which it would travel in the clear. */
    public DistantStudio(String address, @Nullable String typedToken) {
        String base = Addresses.web(address.strip(), "--from");
        if (typedToken == null || typedToken.isBlank()) {
            throw new BadInputException("--from needs %s, set to the same value as in that studio.".formatted(TOKEN));
        }
        String token = Addresses.token(typedToken.strip(), TOKEN);
        this.studio = new Service(base, token, Map.of("Authorization", "Bearer " + token), PATIENCE);
    }

    /** Empty while evolution is halted there. */
    public Optional<Brief> brief() {
        Service.Reply reply = studio.send("GET", ROUTES + "brief", null);
        return reply.status() == HALTED
                ? Optional.empty()
                : Optional.of(BriefFile.of(accepted(reply), "The studio's answer"));
    }

    public List<Row> scoreboard() {
        JsonNode rows = accepted(studio.send("GET", ROUTES + "scoreboard", null));
        try {
            if (rows.isArray()) {
                return List.of(Json.mapper().treeToValue(rows, Row[].class));
            }
        } catch (JsonProcessingException e) {
            throw new WorkFailedException(
                    "The studio's scoreboard cannot be read. Run the same release on both machines.", e);
        }
        throw notAStudio("");
    }

    /** Says where to find the verdict. Throws {@link WorkFailedException} when the studio does not take it in. */
    public String submit(Proposal proposal) {
        JsonNode answer = accepted(studio.send("POST", ROUTES + "proposals", proposal));
        if (!answer.hasNonNull("id")) {
            throw notAStudio("");
        }
        String id = Excerpts.head(answer.path("id").asText(), LONGEST_QUOTE);
        return "The studio has it as proposal %s. Its gate's verdict is on the desk's Proposals page.".formatted(id);
    }

    private static JsonNode accepted(Service.Reply reply) {
        int status = reply.status();
        if (reply.succeeded() && reply.body().isContainerNode()) {
            return reply.body();
        }
        if (status == 401 || status == 403) {
            throw new WorkFailedException(
                    "The studio refused the token (%d). Set %s to the same value on both machines."
                            .formatted(status, TOKEN));
        }
        if (reply.body().has("detail")) {
            throw new WorkFailedException("The studio answered %d. %s"
                    .formatted(status, Excerpts.head(reply.body().path("detail").asText(), LONGEST_QUOTE)));
        }
        throw notAStudio(
                status / 100 == 3 ? ", but a redirect, which is not followed" : " (status %d)".formatted(status));
    }

    private static WorkFailedException notAStudio(String what) {
        return new WorkFailedException("The answer was not a studio's%s. Check the address in --from.".formatted(what));
    }
}
