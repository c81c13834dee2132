package dev.bowerbird.director.tools;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.director.conversation.ToolCall;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** One call as its tool sees it. The getters throw {@link BadInputException} with words that help a model to mend it. */
public record ToolUse(ToolCall call, Caller caller) {

    public String text(String name) {
        return optional(name).orElseThrow(() -> new BadInputException("%s needs \"%s\".".formatted(call.tool(), name)));
    }

    /** Blank counts as left out. */
    public Optional<String> optional(String name) {
        return Optional.ofNullable(call.arguments().get(name))
                .map(String::strip)
                .filter(value -> !value.isEmpty());
    }

    public int number(String name, int usual, int least, int most) {
        return optional(name)
                .map(typed -> Optional.of(typed)
                        .filter(digits -> digits.matches("-?\\d{1,9}"))
                        .map(Integer::valueOf)
                        .filter(value -> value >= least && value <= most)
                        .orElseThrow(() -> new BadInputException(
                                "\"%s\" must be a whole number from %d to %d.".formatted(name, least, most))))
                .orElse(usual);
    }

    public <E extends Enum<E> & Labelled> E choice(String name, Class<E> type) {
        return Labelled.parse(type, text(name))
                .orElseThrow(() ->
                        new BadInputException("\"%s\" must be one of %s.".formatted(name, Labelled.labels(type))));
    }

    /** The same call, with an argument set. */
    public ToolUse with(String name, String value) {
        Map<String, String> arguments = new LinkedHashMap<>(call.arguments());
        arguments.put(name, value);
        return new ToolUse(new ToolCall(call.tool(), arguments), caller);
    }
}
