package dev.bowerbird.providers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bowerbird.core.Json;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.parsetools.RecordParser;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts the server-sent pieces of a completion together into the reply that would have come without a stream. */
final class ReplyStream {

    private static final String DATA = "data:";

    private final ReplyListener listener;
    private final RecordParser lines = RecordParser.newDelimited("\n", line -> read(line.toString()));
    private final ObjectNode body = Json.mapper().createObjectNode();
    private final StringBuilder text = new StringBuilder();
    private final StringBuilder refusal = new StringBuilder();
    private String reasoning = "";
    private String finish = "";
    private boolean begun;

    ReplyStream(ReplyListener listener) {
        this.listener = listener;
    }

    void accept(Buffer piece) {
        lines.handle(piece);
    }

    /** Empty when what came was no stream. Fails with a {@link CallFailure} when it broke off. */
    Optional<String> whole() {
        lines.handle(Buffer.buffer("\n"));
        if (!begun) {
            return Optional.empty();
        }
        if (finish.isEmpty() && !body.has("error")) {
            throw new CallFailure(Outcome.CONNECTION_LOST, "broke off its reply");
        }
        body.putArray("choices")
                .addObject()
                .put("finish_reason", finish)
                .putObject("message")
                .put("content", text.toString())
                .put("refusal", refusal.toString())
                .put("reasoning", reasoning);
        return Optional.of(body.toString());
    }

    private void read(String line) {
        if (!line.startsWith(DATA)) {
            return;
        }
        begun = true;
        JsonNode chunk = Responses.tree(line.substring(DATA.length()));
        JsonNode choice = chunk.at("/choices/0");
        Stream.of("model", "usage", "error")
                .filter(chunk::hasNonNull)
                .forEach(field -> body.set(field, chunk.get(field)));
        if (choice.hasNonNull("error")) {
            body.set("error", choice.get("error"));
        }
        finish = choice.path("finish_reason").asText(finish);
        JsonNode delta = choice.path("delta");
        refusal.append(delta.path("refusal").asText(""));
        if (reasoning.isBlank()) {
            reasoning = delta.path("reasoning")
                    .asText(delta.path("reasoning_content").asText(""));
        }
        String added = delta.path("content").asText("");
        if (!added.isEmpty()) {
            listener.soFar(text.append(added).toString());
        }
    }
}
