package dev.bowerbird.providers.services;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import java.util.Map;

/**
 * A reply whose status was 2xx.
 *
 * @param headers by their names in lower case
 * @param json the body if it is JSON, and otherwise a missing node
 */
@SuppressWarnings("ArrayRecordComponent") // Replies are large, and never compared.
public record ServiceReply(int status, Map<String, String> headers, byte[] bytes, JsonNode json) {
    /** Empty when it was not sent. */
    public String header(String name) {
        return headers.getOrDefault(name.toLowerCase(Locale.ROOT), "");
    }
}
