package dev.bowerbird.providers.standin;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The rules of OpenAI's chat completions, for the fields that the studio sends. Any other field is refused. */
final class Contract {
    private static final List<String> TOKEN_LIMITS = List.of("max_tokens", "max_completion_tokens");
    private static final Set<String> FIELDS = Set.of(
            "model",
            "messages",
            "temperature",
            "max_tokens",
            "max_completion_tokens",
            "reasoning_effort",
            "response_format",
            "stream",
            "stream_options",
            "provider"); // OpenRouter's addition.
    private static final Set<String> ROLES = Set.of("system", "user", "assistant");
    private static final Pattern SCHEMA_NAME = Pattern.compile("[A-Za-z0-9_-]{1,64}");

    static final class Breach extends RuntimeException {
        Breach(String message) {
            super(message);
        }
    }

    private Contract() {}

    static void check(JsonNode body) {
        require(body.isObject(), "The body must be a JSON object.");
        body.fieldNames().forEachRemaining(name -> require(FIELDS.contains(name), "Unknown parameter: " + name));
        require(body.path("model").isTextual() && !body.path("model").asText().isBlank(), "A model is required.");
        checkMessages(body.path("messages"));
        if (body.has("temperature")) {
            JsonNode value = body.path("temperature");
            require(value.isNumber() && value.asDouble() >= 0 && value.asDouble() <= 2, "Sampling runs from 0 to 2.");
        }
        require(!TOKEN_LIMITS.stream().allMatch(body::has), "Give one token limit, not both.");
        TOKEN_LIMITS.stream()
                .filter(body::has)
                .map(body::path)
                .forEach(limit -> require(limit.isInt() && limit.asInt() > 0, "The token limit must be positive."));
        require(!body.has("stream_options") || body.path("stream").asBoolean(), "Its options need a stream.");
        if (body.has("response_format")) {
            checkFormat(body.path("response_format"));
        }
    }

    private static void checkMessages(JsonNode messages) {
        require(messages.isArray() && messages.size() >= 2, "A system and a user message are required.");
        for (JsonNode message : messages) {
            require(ROLES.contains(message.path("role").asText()), "A message has an unknown role.");
            require(message.path("content").isTextual(), "A message has no text.");
            require(message.size() == 2, "A message has fields besides its role and content.");
        }
        require(messages.at("/0/role").asText().equals("system"), "The first message must be the system's.");
        require(messages.at("/1/role").asText().equals("user"), "The second message must be the user's.");
    }

    private static void checkFormat(JsonNode format) {
        String type = format.path("type").asText();
        require(Set.of("text", "json_object", "json_schema").contains(type), "Unknown kind of reply: " + type);
        if (type.equals("json_schema")) {
            JsonNode named = format.path("json_schema");
            require(
                    SCHEMA_NAME.matcher(named.path("name").asText()).matches(),
                    "The form's name must be 1 to 64 letters, digits, underscores or dashes.");
            require(named.at("/schema/type").asText().equals("object"), "The form's root must be an object.");
            if (named.path("strict").asBoolean()) {
                checkStrict(named.path("schema"));
            }
        }
    }

    private static void checkStrict(JsonNode schema) {
        if (schema.path("type").asText().equals("object")) {
            Set<String> required = new HashSet<>();
            schema.path("required").forEach(name -> required.add(name.asText()));
            require(!schema.path("additionalProperties").asBoolean(true), "additionalProperties must be false.");
            schema.path("properties").properties().forEach(property -> {
                require(required.contains(property.getKey()), property.getKey() + " must be required.");
                checkStrict(property.getValue());
            });
        }
        require(!schema.has("enum") || !schema.path("enum").isEmpty(), "An enum needs a value.");
        if (schema.has("items")) {
            checkStrict(schema.path("items"));
        }
    }

    private static void require(boolean holds, String rule) {
        if (!holds) {
            throw new Breach(rule);
        }
    }
}
