package dev.bowerbird.director.inner.pass;

import dev.bowerbird.core.RefusedException;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.conversation.ToolCall;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.director.tools.ToolUse;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The director's tools, lent to the subconscious to keep a promise. Their confirmations come with them. */
final class BorrowedTools {
    /** What it writes into memory bears its own name. */
    private static final Set<String> ITS_OWN = Set.of("remember", "ledger", "journal");

    private BorrowedTools() {}

    /**
     * One that changes something is left out if the turn has used it, as a model that repeats a call seldom words it alike.
     */
    static List<Tool> of(List<Tool> directors, Set<String> usedInTheTurn) {

        Set<ToolCall> made = ConcurrentHashMap.newKeySet();
        return directors.stream()
                .filter(tool -> tool.reads() || !(ITS_OWN.contains(tool.name()) || usedInTheTurn.contains(tool.name())))
                .map(tool -> tool.reads() ? tool : lent(tool, made))
                .toList();
    }

    /** A confirmed call is run with the tools of its caller's identity, so that must be the director's. */
    private static Tool lent(Tool tool, Set<ToolCall> made) {
        Tool.Gate gate = use -> {
            if (!made.add(use.call())) {
                throw new RefusedException("You have made that call already.");
            }
            return tool.gate().ask(asDirector(use));
        };
        return new Tool(
                tool.name(),
                tool.parameters(),
                tool.description(),
                tool.users(),
                false,
                tool.endsTheTurn(),
                gate,
                use -> tool.action().apply(asDirector(use)));
    }

    private static ToolUse asDirector(ToolUse use) {
        return new ToolUse(use.call(), use.caller().as(AgentKind.DIRECTOR));
    }
}
