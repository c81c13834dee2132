package dev.bowerbird.director.inner.pass;

import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.conversation.ToolCall;
import dev.bowerbird.director.conversation.ToolResult;
import dev.bowerbird.director.turns.Turn;
import dev.bowerbird.providers.Tokens;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A turn that is over, with its messages.
 *
 * @param opening what the owner typed, or the task
 * @param doings what the director said and the tools that it used, in order
 */
record Exchange(Turn turn, Remark opening, List<Remark> doings) {
    /** Memory has what these wrote, and a copy would outlast a hold on it. */
    private static final Set<String> WRITE_MEMORY = Set.of("journal", "ledger");

    private static final int MOST_SHOWN = 12;
    private static final int LONGEST_GREETING = 12;
    private static final int LONGEST_GREETING_BACK = 60;

    List<String> ownerSaid() {
        return opening instanceof Remark.Owner(String text) ? List.of(text) : List.of();
    }

    /** The tools whose calls were carried out, or wait for the owner. */
    Set<String> toolsUsed() {
        return doings.stream()
                .flatMap(remark -> remark instanceof Remark.Used used ? Stream.of(used) : Stream.empty())
                .filter(used -> used.result().state() != ToolResult.State.FAILED)
                .map(used -> used.call().tool())
                .collect(Collectors.toSet());
    }

    /** A word or two each way, and no tool. */
    boolean trivial() {
        return ownerSaid().stream().allMatch(text -> text.getBytes(StandardCharsets.UTF_8).length <= LONGEST_GREETING)
                && doings.stream()
                        .allMatch(remark ->
                                remark instanceof Remark.Said(String text) && text.length() <= LONGEST_GREETING_BACK);
    }

    /**
     * As notices, which a model reads and does not obey. The opening has a third of the room.
     *
     * @param withData whether tools' results come whole, with what they quote of feeds and documents
     */
    List<Remark.Notice> retold(int tokens, boolean withData) {
        List<Remark> last = doings.subList(Math.max(0, doings.size() - MOST_SHOWN), doings.size());
        return Stream.concat(
                        Stream.of(notice(opening, tokens / 3, false)),
                        last.stream().map(remark -> notice(remark, tokens * 2 / 3 / last.size(), withData)))
                .toList();
    }

    private static Remark.Notice notice(Remark remark, int tokens, boolean withData) {
        Remark.Notice whole = switch (remark) {
            case Remark.Owner(String text) -> new Remark.Notice("The owner said", text);
            case Remark.Task(String source, String text) -> new Remark.Notice("A task came", source + ": " + text);
            case Remark.Said(String text) -> new Remark.Notice("The director said", text);
            case Remark.Summary(String text) -> new Remark.Notice("Earlier", text);
            case Remark.Notice notice -> notice;
            case Remark.Used(ToolCall call, ToolResult result)
            when WRITE_MEMORY.contains(call.tool()) ->
                new Remark.Notice(
                        "The director used", call.tool() + ", " + result.state().label());
            case Remark.Used(ToolCall call, ToolResult result) ->
                new Remark.Notice(
                        "The director used",
                        "%s(%s), %s: %s %s"
                                .formatted(
                                        call.tool(),
                                        Tokens.head(
                                                String.join(
                                                        ", ", call.arguments().values()),
                                                tokens / 3),
                                        result.state().label(),
                                        result.summary(),
                                        withData ? result.data() : "")
                                .strip());
        };
        return new Remark.Notice(whole.source(), Tokens.head(whole.text(), tokens));
    }
}
