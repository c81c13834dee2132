package dev.bowerbird.web.director.chat;

import dev.bowerbird.director.chat.Askers;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.conversation.ToolCall;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.tools.Confirmation;
import dev.bowerbird.web.desk.Label;
import dev.bowerbird.web.page.Notice.Tone;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tool's call and what came of it.
 *
 * @param question what the owner is or was asked; null for a call that needed no confirmation
 * @param outcome one line; empty until there is one
 */
public record CallCard(
        String tool,
        List<Argument> arguments,
        Label state,
        String outcome,
        String data,
        @Nullable Asked question) {

    public record Argument(String name, String value) {}

    /** The origin says who asked, and on which channel. */
    public record Asked(String id, String text, String origin, boolean waiting, boolean settled) {}

    static CallCard of(Remark.Used used) {
        ToolResult result = used.result();
        Label state = switch (result.state()) {
            case DONE -> new Label("Done", Tone.GOOD);
            case FAILED -> new Label("Failed", Tone.BAD);
            case AWAITING -> new Label("Asked you", Tone.QUIET);
        };
        return new CallCard(used.call().tool(), arguments(used.call()), state, result.summary(), result.data(), null);
    }

    static CallCard of(Confirmation confirmation) {
        ToolResult result = confirmation.result();
        boolean waiting = confirmation.state() == Confirmation.State.WAITING;
        return new CallCard(
                confirmation.call().tool(),
                arguments(confirmation.call()),
                stateOf(confirmation),
                result == null ? "" : result.summary(),
                result == null ? "" : result.data(),
                new Asked(
                        confirmation.id(),
                        confirmation.question(),
                        originOf(confirmation.caller()),
                        waiting,
                        result != null));
    }

    private static Label stateOf(Confirmation confirmation) {
        ToolResult result = confirmation.result();
        return switch (confirmation.state()) {
            case WAITING -> new Label("Waiting for you", Tone.WARN);
            case DECLINED -> new Label("Declined", Tone.QUIET);
            case CONFIRMED -> {
                if (result == null) {
                    yield new Label("Confirmed, no outcome yet", Tone.INFO);
                }
                yield result.state() == ToolResult.State.FAILED
                        ? new Label("Confirmed, but failed", Tone.BAD)
                        : new Label("Confirmed", Tone.GOOD);
            }
        };
    }

    private static String originOf(Caller caller) {
        return "Asked by %s, for the channel %s".formatted(Askers.of(caller), caller.channel());
    }

    private static List<Argument> arguments(ToolCall call) {
        return call.arguments().entrySet().stream()
                .map(argument -> new Argument(argument.getKey(), argument.getValue()))
                .toList();
    }
}
