package dev.bowerbird.providers.standin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bowerbird.core.Json;
import io.vertx.core.http.HttpServerResponse;

/** Sends a completion as OpenAI streams one: a few characters at a time, then the reason, the usage and an end mark. */
final class Chunks {

    private static final int CHARACTERS = 24;

    private Chunks() {}

    static void send(String completion, HttpServerResponse response) {
        ObjectNode whole = Json.read(completion, ObjectNode.class);
        JsonNode choice = whole.remove("choices").path(0);
        JsonNode usage = whole.remove("usage");
        whole.put("object", "chat.completion.chunk");
        response.setChunked(true).putHeader("Content-Type", "text/event-stream");

        int[] text = choice.at("/message/content").asText().codePoints().toArray();
        for (int from = 0; from < text.length; from += CHARACTERS) {
            ObjectNode chunk = whole.deepCopy();
            choiceOf(chunk)
                    .putNull("finish_reason")
                    .putObject("delta")
                    .put("content", new String(text, from, Math.min(CHARACTERS, text.length - from)));
            write(chunk, response);
        }
        ObjectNode last = whole.deepCopy();
        choiceOf(last)
                .put("finish_reason", choice.path("finish_reason").asText())
                .putObject("delta");
        write(last, response);

        whole.putArray("choices");
        write(whole.set("usage", usage), response);
        response.end("data: [DONE]\n\n");
    }

    private static ObjectNode choiceOf(ObjectNode chunk) {
        return chunk.putArray("choices").addObject().put("index", 0);
    }

    private static void write(JsonNode chunk, HttpServerResponse response) {
        response.write("data: " + chunk + "\n\n");
    }
}
