package dev.bowerbird.director.tools;

import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.conversation.ToolResult;
import io.smallrye.mutiny.Uni;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Something that an agent can do. Its name, parameters and description are in every prompt, so they are kept short.
 *
 * @param parameters their names; a question mark after one says that it may be left out
 * @param users the identities that have it
 * @param reads whether it changes nothing
 * @param endsTheTurn whether the model is asked no more once it has worked
 */
public record Tool(
        String name,
        List<String> parameters,
        String description,
        Set<AgentKind> users,
        boolean reads,
        boolean endsTheTurn,
        Gate gate,
        Function<ToolUse, Uni<ToolResult>> action) {

    private static final Gate OPEN = _ -> Uni.createFrom().item(Optional.empty());

    /** Says whether a call must wait for the owner. */
    public interface Gate {
        Uni<Optional<Ask>> ask(ToolUse use);
    }

    /**
     * What the owner is asked.
     *
     * @param question worded by code, and naming all that will happen
     * @param use what is run on a yes; it may pin what the question showed, such as a revision
     */
    public record Ask(String question, ToolUse use) {}

    /** One that every identity has. The signature is written as {@code search(query, most?)}. */
    public static Tool reading(String signature, String description, Function<ToolUse, Uni<ToolResult>> action) {
        return of(signature, description, EnumSet.allOf(AgentKind.class), true, action);
    }

    /** One that only the director has, unless {@link #usedBy} says otherwise. */
    public static Tool changing(String signature, String description, Function<ToolUse, Uni<ToolResult>> action) {
        return of(signature, description, EnumSet.of(AgentKind.DIRECTOR), false, action);
    }

    public Tool usedBy(AgentKind... kinds) {
        return new Tool(name, parameters, description, Set.of(kinds), reads, endsTheTurn, gate, action);
    }

    public Tool confirmed(Gate by) {
        return new Tool(name, parameters, description, users, reads, endsTheTurn, by, action);
    }

    public Tool endingTheTurn() {
        return new Tool(name, parameters, description, users, reads, true, gate, action);
    }

    public boolean mayNeedConfirmation() {
        return !gate.equals(OPEN);
    }

    public List<String> parameterNames() {
        return parameters.stream().map(parameter -> parameter.replace("?", "")).toList();
    }

    public String signature() {
        return "%s(%s)".formatted(name, String.join(", ", parameters));
    }

    private static Tool of(
            String signature,
            String description,
            Set<AgentKind> users,
            boolean reads,
            Function<ToolUse, Uni<ToolResult>> action) {
        List<String> words = Pattern.compile("[(), ]+").splitAsStream(signature).toList();
        return new Tool(
                words.getFirst(), words.subList(1, words.size()), description, users, reads, false, OPEN, action);
    }
}
