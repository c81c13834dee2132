package dev.bowerbird.director.conversation;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** A tool, with the arguments that a model or a client gave it. */
@RegisterForReflection
public record ToolCall(String tool, Map<String, String> arguments) {

    public ToolCall {
        arguments = Collections.unmodifiableMap(new LinkedHashMap<>(arguments));
    }
}
