package dev.bowerbird.providers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Json;
import io.vertx.core.buffer.Buffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplyStreamTest {

    private static final String OPENING = """
            : OPENROUTER PROCESSING

            data: {"model":"m","choices":[{"delta":{"role":"assistant","content":null},"finish_reason":null}]}

            data: {"choices":[{"delta":{"content":"Grüße, "},"finish_reason":null}]}

            """;

    private static final String ENDING = """
            data:{"choices":[{"delta":{"content":"世界"},"finish_reason":"stop"}]}

            data: {"choices":[{"delta":{},"finish_reason":null}],"usage":{"prompt_tokens":7,"completion_tokens":3}}

            data: [DONE]""";

    private final List<String> heard = new ArrayList<>();
    private final ReplyStream stream = new ReplyStream(heard::add);

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void piecesMayEndAnywhereEvenInsideACharacter(String lineEnd) {
        for (byte piece : (OPENING + ENDING).replace("\n", lineEnd).getBytes(StandardCharsets.UTF_8)) {
            stream.accept(Buffer.buffer(new byte[] {piece}));
        }

        JsonNode whole = Json.read(stream.whole().orElseThrow(), JsonNode.class);

        assertThat(heard).containsExactly("Grüße, ", "Grüße, 世界");
        assertThat(whole.at("/choices/0/message/content").asText()).isEqualTo("Grüße, 世界");
        assertThat(whole.at("/choices/0/finish_reason").asText()).isEqualTo("stop");
        assertThat(whole.at("/usage/completion_tokens").asInt()).isEqualTo(3);
    }

    @Test
    void aStreamThatBreaksOffIsNoReply() {
        stream.accept(Buffer.buffer(OPENING));

        assertThatThrownBy(stream::whole).isInstanceOf(CallFailure.class);
    }

    @Test
    void anErrorMidwayIsKept() {
        stream.accept(Buffer.buffer(OPENING + "data: {\"error\":{\"code\":502,\"message\":\"Gone\"}}\n\n"));

        assertThat(stream.whole().orElseThrow()).contains("\"code\":502");
    }

    @Test
    void aPlainReplyIsNoStream() {
        stream.accept(Buffer.buffer("{\n  \"choices\": []\n}"));

        assertThat(stream.whole()).isEmpty();
    }

    @Test
    void contextsAreReadInEachServersWords() {
        String listing = """
                {"data": [{"id": "a", "context_length": 1000}, {"id": "b", "max_model_len": 2000},
                  {"id": "c", "meta": {"n_ctx": 3000, "n_ctx_train": 9000}}, {"id": "d", "meta": {"n_ctx_train": 9000}}]}""";

        assertThat(Responses.contexts(listing)).isEqualTo(Map.of("a", 1000, "b", 2000, "c", 3000));
    }
}
