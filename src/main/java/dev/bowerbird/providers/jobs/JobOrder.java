package dev.bowerbird.providers.jobs;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Json;
import java.util.List;

/**
 * A file to be made by a paid service.
 *
 * @param account the item, or the cycle, that pays
 * @param kind such as "speech" or "illustration"
 * @param title a few words for the owner
 * @param request all that decides the result, and no secret
 * @param cheap whether it may be sent again, twice at most, after an attempt that got no answer
 */
public record JobOrder(String channel, String account, String kind, String title, JsonNode request, boolean cheap) {
    private static final int ID_LENGTH = 20;

    /** The request is a record, so that its JSON is the same every time. */
    public static JobOrder of(String channel, String account, String kind, String title, Record request) {
        return new JobOrder(channel, account, kind, title, Json.mapper().valueToTree(request), false);
    }

    public JobOrder asCheap() {
        return new JobOrder(channel, account, kind, title, request, true);
    }

    /** The same for the same request in the same channel, whoever asks. */
    public String id() {
        return Hashes.of(Json.write(List.of(channel, kind, request))).substring(0, ID_LENGTH);
    }
}
