package dev.bowerbird.providers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;
import java.util.List;

/**
 * A JSON Schema, of the kind that strict structured output allows: every field required, and no others.
 *
 * @param json what a model is asked for
 * @param accepted what its reply must fit
 */
public record Schema(JsonNode json, JsonNode accepted) {
    public record Field(String name, Schema schema) {}

    public Schema(JsonNode json) {
        this(json, json);
    }

    /** For the outermost object: a reply that leaves these fields out is not worth a second request. */
    public Schema doingWithout(String... names) {
        ObjectNode lenient = json.deepCopy();
        lenient.withArrayProperty("required").removeIf(name -> List.of(names).contains(name.asText()));
        return new Schema(json, lenient);
    }

    public static Schema object(Field... fields) {
        ObjectNode json = typed("object");
        ObjectNode properties = json.putObject("properties");
        ArrayNode required = json.putArray("required");
        for (Field field : fields) {
            properties.set(field.name(), field.schema().json());
            required.add(field.name());
        }
        return new Schema(json.put("additionalProperties", false));
    }

    public static Field field(String name, Schema schema) {
        return new Field(name, schema);
    }

    public static Schema list(Schema each, int fewest, int most) {
        return new Schema(
                typed("array").put("minItems", fewest).put("maxItems", most).set("items", each.json()));
    }

    public static Schema text(int shortest, int longest) {
        return new Schema(typed("string").put("minLength", shortest).put("maxLength", longest));
    }

    public static Schema oneOf(Collection<String> values) {
        ObjectNode json = typed("string");
        values.forEach(json.putArray("enum")::add);
        return new Schema(json);
    }

    public static Schema integer(int least, int most) {
        return new Schema(typed("integer").put("minimum", least).put("maximum", most));
    }

    public static Schema number(double least, double most) {
        return new Schema(typed("number").put("minimum", least).put("maximum", most));
    }

    private static ObjectNode typed(String type) {
        return JsonNodeFactory.instance.objectNode().put("type", type);
    }
}
