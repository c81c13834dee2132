package dev.bowerbird.director.loop;

import dev.bowerbird.core.Json;
import dev.bowerbird.director.conversation.ToolCall;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.providers.Question;
import dev.bowerbird.providers.Schema;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A model's reply in a tool loop. Calls are part of the JSON, which every server can be held to, with or without tools of its own. */
@RegisterForReflection
public record Move(String say, List<Wish> calls) {

    public static final String FORM = "move";

    private static final int LONGEST_SAYING = 4000;
    private static final int MOST_CALLS = 4;
    private static final int MOST_ARGUMENTS = 6;
    private static final Pattern SAYING = Pattern.compile(
            "\\A\\s*(?:```\\w*\\s*)?\\{\\s*\"say\"\\s*:\\s*\"((?:[^\"\\\\]++|\\\\u\\p{XDigit}{4}|\\\\[\"\\\\/bfnrt])*+)");

    @RegisterForReflection
    public record Wish(String tool, List<Argument> arguments) {

        ToolCall call() {
            Map<String, String> named = new LinkedHashMap<>();
            arguments.forEach(argument -> named.put(argument.name(), argument.value()));
            return new ToolCall(tool, named);
        }
    }

    @RegisterForReflection
    public record Argument(String name, String value) {}

    public Move {
        calls = Objects.requireNonNullElse(calls, List.of());
    }

    static Question.Form<Move> form(List<Tool> tools) {
        Schema.Field say = Schema.field("say", Schema.text(0, LONGEST_SAYING));
        if (tools.isEmpty()) {
            return new Question.Form<>(FORM, Schema.object(say), Move.class);
        }
        Schema argument = Schema.object(
                Schema.field("name", Schema.text(1, 30)), Schema.field("value", Schema.text(0, LONGEST_SAYING)));
        Schema call = Schema.object(
                Schema.field("tool", Schema.oneOf(tools.stream().map(Tool::name).toList())),
                Schema.field("arguments", Schema.list(argument, 0, MOST_ARGUMENTS)));
        Schema move = Schema.object(say, Schema.field("calls", Schema.list(call, 0, MOST_CALLS)));
        return new Question.Form<>(FORM, move.doingWithout("calls"), Move.class);
    }

    /** What a reply that is still being written says so far. */
    static String sayingIn(String partial) {
        Matcher begun = SAYING.matcher(partial);
        return begun.lookingAt()
                ? Json.read('"' + begun.group(1).replaceAll("\\p{Cntrl}", " ") + '"', String.class)
                : "";
    }
}
