package dev.bowerbird.director.subagents;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.RefusedException;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.conversation.Conversations;
import dev.bowerbird.director.conversation.Message;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.conversation.ToolCall;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.loop.ToolLoop;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.tools.Tool;
import dev.bowerbird.director.tools.ToolSource;
import dev.bowerbird.director.tools.ToolUse;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.stream.Collectors;

/** The two ways to hand work off: a task to a subagent, and a hard question to the slow chain. */
@Singleton
class SubagentTools implements ToolSource {
    private static final int LONGEST_TASK = 2000;
    private static final int RECENT_MESSAGES = 10;
    private static final int LONGEST_MESSAGE = 400;

    private final Subagents subagents;
    private final Conversations conversations;
    private final ToolLoop loop;

    SubagentTools(Subagents subagents, Conversations conversations, ToolLoop loop) {
        this.subagents = subagents;
        this.conversations = conversations;
        this.loop = loop;
    }

    @Override
    public List<Tool> tools() {
        return List.of(
                Tool.changing(
                                SubagentRunner.DELEGATE + "(task)",
                                "Gives a long piece of looking-up to a subagent. It sees only the task.",
                                this::delegate)
                        .usedBy(AgentKind.DIRECTOR, AgentKind.SUBAGENT),
                Tool.changing(
                                "think(question)",
                                "Hands a hard question to a slower model, and ends your turn. The answer comes later.",
                                use -> queue(AgentKind.THINKER, task(use, "question"), use.caller()))
                        .endingTheTurn());
    }

    private Uni<ToolResult> delegate(ToolUse use) {
        String task = task(use, "task");
        String parent = use.caller().parent();
        return parent == null
                ? queue(AgentKind.SUBAGENT, task, use.caller())
                : subagents
                        .runBelow(parent, task)
                        .map(child -> child.state() == SubagentState.DONE
                                ? ToolResult.done("The subagent has answered.", child.result())
                                : ToolResult.failed("The subagent has no answer. " + child.result()));
    }

    private Uni<ToolResult> queue(AgentKind kind, String task, Caller caller) {
        String conversation = caller.conversation();
        return loop.models(caller, "subagent/none")
                .invoke(models -> {
                    if (!models.bound(kind.role())) {
                        throw new RefusedException("No model serves the role %s. See docs/models.md."
                                .formatted(kind.role().label()));
                    }
                })
                .chain(() -> conversation == null
                        ? Uni.createFrom().item(List.<Message>of())
                        : conversations.before(conversation, Long.MAX_VALUE, RECENT_MESSAGES))
                .chain(recent -> subagents.queue(new Assignment(
                        caller.agent().id(),
                        caller.channel(),
                        conversation,
                        recent.isEmpty() ? 0 : recent.getLast().number(),
                        List.of(),
                        kind,
                        task,
                        kind == AgentKind.THINKER ? inWords(recent) : "")))
                .map(queued -> ToolResult.done("Handed to %s. %s"
                        .formatted(
                                queued.name(),
                                conversation == null
                                        ? "Its answer will be at /api/v1/agents/%s/subagents/%s."
                                                .formatted(caller.agent().id(), queued.id())
                                        : "Its answer will arrive in this conversation.")));
    }

    private static String task(ToolUse use, String name) {
        String task = use.text(name);
        if (task.length() > LONGEST_TASK) {
            throw new BadInputException("A %s has at most %d characters.".formatted(name, LONGEST_TASK));
        }
        return task;
    }

    private static String inWords(List<Message> recent) {
        return recent.stream()
                .map(message -> switch (message.content()) {
                    case Remark.Owner(String text) -> "owner: " + text;
                    case Remark.Said(String text) -> "director: " + text;
                    case Remark.Task(String source, String text) -> source + ": " + text;
                    case Remark.Notice(String source, String text) -> source + ": " + text;
                    case Remark.Summary(String text) -> "summary: " + text;
                    case Remark.Used(ToolCall call, ToolResult result) ->
                        "tool %s: %s %s".formatted(call.tool(), result.summary(), result.data());
                })
                .map(line -> Excerpts.head(line.replaceAll("\\s+", " "), LONGEST_MESSAGE))
                .collect(Collectors.joining("\n"));
    }
}
