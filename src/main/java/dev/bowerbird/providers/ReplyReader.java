package dev.bowerbird.providers;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import dev.bowerbird.core.Json;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the JSON in a model's text and checks it. It never fills in, clamps or guesses a value. */
final class ReplyReader {
    private static final int MOST_FAULTS = 8;
    private static final int LONGEST_FAULT = 300;
    private static final Pattern THOUGHT_START = Pattern.compile("\\s*<(think|thinking|thought)>");
    private static final Pattern THOUGHT_END = Pattern.compile("</(think|thinking|thought)>");
    private static final Pattern FENCED_JSON = Pattern.compile("```\\w{0,10}\\s*+(?=[{\\[])");
    private static final ObjectReader JSON = Json.mapper()
            .reader()
            .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
            .with(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .with(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS);
    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(
            SpecificationVersion.DRAFT_2020_12,
            registry -> registry.schemaRegistryConfig(
                    SchemaRegistryConfig.builder().locale(Locale.ENGLISH).build()));

    private ReplyReader() {}

    static <T> Reading<T> read(Completion completion, Question.Form<T> form) {
        return completion.cutOff()
                ? invalid(List.of("It ran past the token limit and was cut off. Write less."))
                : read(completion.text(), form);
    }

    static <T> Reading<T> read(String text, Question.Form<T> form) {
        String json = fromFirstBracket(withoutThoughts(text));
        if (json.isEmpty()) {
            return invalid(List.of("It holds no JSON."));
        }
        try {
            // This reads one value, and leaves a closing fence or remark unread.
            return check(JSON.readTree(json), form);
        } catch (JsonProcessingException e) {
            return invalid(List.of("Its JSON cannot be read: " + e.getOriginalMessage()));
        }
    }

    private static <T> Reading<T> check(JsonNode tree, Question.Form<T> form) throws JsonProcessingException {
        List<String> misfits = SCHEMAS.getSchema(form.schema().accepted()).validate(tree).stream()
                .map(error -> (error.getInstanceLocation() + " " + error.getMessage()).strip())
                .toList();
        if (!misfits.isEmpty()) {
            return invalid(misfits);
        }
        T value = Json.mapper().treeToValue(tree, form.type());
        List<String> faults = form.faults().apply(value);
        return faults.isEmpty() ? new Reading.Valid<>(value, tree.toString()) : invalid(faults);
    }

    // Some chat templates open the block themselves, so that only its end is in the text.
    private static String withoutThoughts(String text) {
        if (startsAsJson(text) || FENCED_JSON.matcher(text.stripLeading()).lookingAt()) {
            return text;
        }
        Matcher end = THOUGHT_END.matcher(text);
        if (end.find()) {
            return text.substring(end.end());
        }
        return THOUGHT_START.matcher(text).lookingAt() ? "" : text;
    }

    private static String fromFirstBracket(String text) {
        if (startsAsJson(text)) {
            return text;
        }
        Matcher fence = FENCED_JSON.matcher(text);
        int start = fence.find() ? fence.end() : text.indexOf('{');
        return start < 0 ? "" : text.substring(start);
    }

    private static boolean startsAsJson(String text) {
        String start = text.stripLeading();
        return start.startsWith("{") || start.startsWith("[");
    }

    private static <T> Reading<T> invalid(List<String> faults) {
        return new Reading.Invalid<>(faults.stream()
                .limit(MOST_FAULTS)
                .map(fault -> Excerpts.line(fault, LONGEST_FAULT))
                .toList());
    }
}
