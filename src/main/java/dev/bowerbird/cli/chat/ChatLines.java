package dev.bowerbird.cli.chat;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.director.chat.Askers;
import dev.bowerbird.director.conversation.Message;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.conversation.ToolCall;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.tools.Confirmation;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Messages and confirmations as lines. Only the studio's own words begin at the margin, so a model cannot pose as it. */
public final class ChatLines {
    static final String INDENT = "  ";

    private static final int LONGEST_ARGUMENT = 60;

    /** Control characters, and those that reverse the direction of a line or break it. */
    private static final Pattern STEERING =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}&&[^\\n]]");

    private ChatLines() {}

    /** Fit to print: nothing in it can steer a terminal. */
    static String plain(String text) {
        return STEERING.matcher(text).replaceAll(" ");
    }

    /** Fit to print, with every line but the first indented. */
    static String hanging(String text) {
        return plain(text).replace("\n", "\n" + INDENT);
    }

    static String of(Message message, String agent) {
        return switch (message.content()) {
            case Remark.Owner(String text) -> "you> " + text;
            case Remark.Said(String text) -> agent + "> " + text;
            case Remark.Task(String source, String text) -> "[task from %s] %s".formatted(source, text);
            case Remark.Notice(String source, String text) -> "[%s] %s".formatted(source, text);
            case Remark.Summary(String text) -> "[summary] " + text;
            case Remark.Used(ToolCall call, ToolResult result) ->
                "[%s] %s\n%s".formatted(result.state().label(), of(call, LONGEST_ARGUMENT), result.summary());
        };
    }

    /** With the call in full, since that is what a yes will run. */
    public static String question(Confirmation confirmation) {
        Caller caller = confirmation.caller();
        return hanging("[confirmation %s] %s\n%s\nAsked by %s, for the channel %s."
                .formatted(
                        confirmation.id(),
                        confirmation.question(),
                        of(confirmation.call(), Integer.MAX_VALUE),
                        Askers.of(caller),
                        caller.channel()));
    }

    public static String outcome(Confirmation answered) {
        ToolResult result = answered.result();
        String state = answered.state().label() + (failed(answered) ? ", but failed" : "");
        return hanging("[%s] %s".formatted(state, result == null ? "No outcome yet." : result.summary()));
    }

    /** Whether the owner said yes, and the call then failed. */
    public static boolean failed(Confirmation answered) {
        ToolResult result = answered.result();
        return answered.state() == Confirmation.State.CONFIRMED
                && result != null
                && result.state() == ToolResult.State.FAILED;
    }

    private static String of(ToolCall call, int longest) {
        return call.arguments().entrySet().stream()
                .map(argument -> argument.getKey() + ": " + Excerpts.head(argument.getValue(), longest))
                .collect(Collectors.joining(", ", call.tool() + "(", ")"));
    }
}
