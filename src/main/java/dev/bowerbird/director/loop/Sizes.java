package dev.bowerbird.director.loop;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Json;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.providers.Tokens;
import java.util.List;

/** What parts of a prompt take of a model's context. */
final class Sizes {

    private Sizes() {}

    static int of(List<Remark> remarks) {
        return remarks.stream().mapToInt(Sizes::of).sum();
    }

    static int of(Remark remark) {
        JsonNode sent = Json.mapper().valueToTree(remark);
        return Tokens.in(sent.toString()) + 1;
    }

    static int of(Framing.Told told) {
        JsonNode sent = Json.mapper().valueToTree(told);
        return Tokens.in(sent.toString()) + 1;
    }
}
