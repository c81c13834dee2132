package dev.bowerbird.providers;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what OpenAI-compatible servers send back, in their several manners. */
final class Responses {
    private static final int LONGEST_MESSAGE = 300;
    private static final int LONGEST_NAME = 120;

    /** No honest count or cost is higher, and a wild one would overflow the day's totals. */
    private static final long HIGHEST_FIGURE = 1_000_000_000;

    record Response(int status, Duration retryAfter, String body) {}

    private final Endpoint endpoint;

    Responses(Endpoint endpoint) {
        this.endpoint = endpoint;
    }

    /** Fails with a {@link CallFailure}. */
    Completion completion(Response response) {
        JsonNode body = tree(response.body());
        JsonNode choice = body.at("/choices/0");
        JsonNode error = body.hasNonNull("error") ? body.path("error") : choice.path("error");
        String finish = choice.path("finish_reason").asText();
        if (response.status() / 100 != 2) {
            throw failure(response.status(), error.isMissingNode() ? body : error, response, Bill.UNKNOWN);
        }
        Bill bill = bill(body.path("usage"));
        if (error.isObject() || error.isTextual() || finish.equals("error")) {
            // OpenRouter sends its 200 before the model starts, so the true status is in the body.
            int code = error.path("code").asInt();
            throw failure(code >= 400 && code < 600 ? code : 502, error, response, bill);
        }
        JsonNode message = choice.path("message");
        String refusal = message.path("refusal").asText("");
        if (!refusal.isBlank() || finish.startsWith("content_filter")) {
            String words = refusal.isBlank() ? "its content filter stopped the reply" : refusal;
            throw new CallFailure(Outcome.REFUSED, "declined: " + quoted(words), Duration.ZERO, bill);
        }
        String text = endpoint.redact(text(message.path("content")));
        boolean cutOff = finish.equals("length");
        if (text.isBlank() && !cutOff) {
            String detail = message.isObject() ? "sent no text" : "sent something that is not a chat completion";
            throw new CallFailure(Outcome.GARBLED, detail, Duration.ZERO, bill);
        }
        String model = Excerpts.line(endpoint.redact(body.path("model").asText("")), LONGEST_NAME);
        return new Completion(text, model, cutOff, text.isBlank() || reasoned(message, text), bill);
    }

    /** The first model that can chat, as far as its name tells. */
    Optional<String> firstModel(Response response) {
        return tree(response.body())
                .path("data")
                .valueStream()
                .map(model -> Excerpts.line(endpoint.redact(model.path("id").asText("")), LONGEST_NAME * 4))
                .filter(id -> !id.isEmpty() && !id.matches("(?i).*(embed|rerank|minilm|bge-|whisper|tts).*"))
                .findFirst();
    }

    /** The context of each listed model that has one, in the words of OpenRouter, vLLM, Groq or llama.cpp. */
    static Map<String, Integer> contexts(String listing) {
        Map<String, Integer> contexts = new HashMap<>();
        for (JsonNode model : tree(listing).path("data")) {
            Stream.of("/context_length", "/max_model_len", "/context_window", "/meta/n_ctx")
                    .map(field -> model.at(field).asInt())
                    .filter(tokens -> tokens > 0)
                    .findFirst()
                    .ifPresent(tokens -> contexts.put(model.path("id").asText(), tokens));
        }
        return contexts;
    }

    private CallFailure failure(int status, JsonNode error, Response response, Bill bill) {
        Outcome outcome = outcome(status, error);
        // A server that refuses a key tends to quote part of it, which no redaction would find.
        String words = status == 401 ? "" : quoted(message(error));
        String detail =
                "answered HTTP " + status + (words.isEmpty() ? "" : " (" + words + ")") + advice(status, outcome);
        // Gemini gives the wait in the error's details.
        Duration wait = response.retryAfter().isPositive()
                ? response.retryAfter()
                : RetryAfter.parse(error.findPath("retryDelay").textValue(), null, Instant.EPOCH);
        return new CallFailure(outcome, detail, wait, bill);
    }

    static Outcome outcome(int status, JsonNode error) {
        return switch (status) {
            case 401, 402, 403 -> Outcome.DENIED;
            case 408, 409 -> Outcome.SERVER_ERROR;
            case 429 -> quotaSpent(error.toString()) ? Outcome.DENIED : Outcome.THROTTLED;
            case 501 -> Outcome.REJECTED;
            default -> status >= 500 ? Outcome.SERVER_ERROR : Outcome.REJECTED;
        };
    }

    private static boolean quotaSpent(String error) {
        return Stream.of("insufficient_quota", "per-day", "PerDay").anyMatch(error::contains);
    }

    private String advice(int status, Outcome outcome) {
        return switch (status) {
            case 401 ->
                endpoint.key() == null
                        ? ". It needs a key"
                        : ". Check the key in " + endpoint.key().variable();
            case 402 -> ". Add credit, or turn on thrifty to use OpenRouter's free models";
            case 404 -> ". Check the model's name and the base URL, which usually ends in /v1";
            case 429 -> outcome == Outcome.DENIED ? ". The key's quota is spent" : "";
            default -> status / 100 == 3 ? ". Redirects are not followed, so correct the base URL" : "";
        };
    }

    private static String message(JsonNode error) {
        // OpenRouter's own message is "Provider returned error", and the host's is in the metadata.
        return Stream.of(error, error.path("message"), error.path("detail"), error.at("/metadata/raw"))
                .filter(JsonNode::isTextual)
                .map(JsonNode::asText)
                .collect(Collectors.joining(": "));
    }

    private String quoted(String words) {
        return Excerpts.line(endpoint.redact(words), LONGEST_MESSAGE);
    }

    private static String text(JsonNode content) {
        return content.isArray()
                ? content.valueStream()
                        .map(part -> part.path("text").asText(""))
                        .collect(Collectors.joining())
                : content.asText("");
    }

    private static boolean reasoned(JsonNode message, String text) {
        return !message.path("reasoning").asText("").isBlank()
                || !message.path("reasoning_content").asText("").isBlank()
                || text.stripLeading().startsWith("<think>");
    }

    static Bill bill(JsonNode usage) {
        Long input = figure(usage.path("prompt_tokens"), 1);
        Long output = figure(usage.path("completion_tokens"), 1);
        Long total = figure(usage.path("total_tokens"), 1);
        if (input != null && output != null && total != null) {
            // Gemini counts reasoning in the total alone, and bills it as output.
            output = Math.max(output, total - input);
        }
        return new Bill(input, output, figure(usage.path("cost"), Usage.MICROS_PER_DOLLAR));
    }

    private static @Nullable Long figure(JsonNode number, double scale) {
        double value = number.asDouble() * scale;
        return number.isNumber() && value >= 0 && value <= HIGHEST_FIGURE ? Math.round(value) : null;
    }

    static JsonNode tree(String body) {
        try {
            JsonNode tree = Json.mapper().readTree(body);
            // Gemini wraps its errors in an array.
            return tree.isArray() ? tree.path(0) : tree;
        } catch (JsonProcessingException e) {
            return Json.mapper().missingNode();
        }
    }
}
