package dev.bowerbird.cli.chat;

import static dev.bowerbird.cli.chat.Sitting.await;

import dev.bowerbird.core.WorkFailedException;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.tools.Confirmation;
import java.util.List;
import java.util.stream.Stream;

/** Carries out the commands of a chat. It blocks, and gives lines that are fit to print. */
final class SlashCommands {
    private static final int CONVERSATIONS_LISTED = 30;
    private static final int MESSAGES_RECALLED = 6;

    private final Sitting sitting;
    private final ChatParts parts;

    SlashCommands(Sitting sitting) {
        this.sitting = sitting;
        this.parts = sitting.parts();
    }

    List<String> run(Slash.Typed typed) {
        String rest = typed.rest();
        return switch (typed.command()) {
            case HELP -> printable(Slash.help());
            case NEW -> begin();
            case CONVERSATIONS -> rest.isEmpty() ? printable(conversations()) : resume(rest);
            case MEMORY -> printable(new MemorySlash(sitting).run(rest));
            case SCHEDULES -> printable(new ScheduleSlash(sitting).run(rest));
            case CONFIRM -> rest.isEmpty() ? waiting() : answer(rest, true);
            case DECLINE -> rest.isEmpty() ? waiting() : answer(rest, false);
            case COMPACT -> printable(List.of(compact(rest)));
            case INBOX -> printable(inbox());
            case REFLECT ->
                printable(List.of(await(parts.reflection().run(sitting.agent())).summary()));
            case QUIT -> List.of();
        };
    }

    /** The end of the conversation at hand, to take it up by. */
    List<String> recall() {
        return sitting.last(MESSAGES_RECALLED).stream().map(sitting::line).toList();
    }

    /** Throws {@link WorkFailedException} when a confirmed call fails. */
    List<String> answer(String id, boolean yes) {
        Confirmation answered = await(parts.chat().answer(id, yes));
        // The conversation's own notice of this answer would say the same again.
        sitting.unseen(message -> message.content() instanceof Remark.Notice(String source, String text)
                && source.equals("confirmation")
                && text.contains(answered.question()));
        if (ChatLines.failed(answered)) {
            throw new WorkFailedException(ChatLines.outcome(answered));
        }
        return List.of(ChatLines.outcome(answered));
    }

    private List<String> begin() {
        sitting.leave();
        return List.of("Your next message begins a new conversation.");
    }

    private List<String> resume(String id) {
        sitting.resume(id);
        return recall();
    }

    private List<String> conversations() {
        String current = sitting.conversation().orElse("");
        List<String> lines = sitting.conversations().stream()
                .limit(CONVERSATIONS_LISTED)
                .map(one -> "%s %.8s  %s  %s"
                        .formatted(one.id().equals(current) ? "*" : " ", one.id(), one.channel(), one.title()))
                .toList();
        return lines.isEmpty() ? List.of("There is no conversation yet.") : lines;
    }

    private List<String> waiting() {
        List<Confirmation> waiting = await(parts.confirmations().waiting());
        return waiting.isEmpty()
                ? List.of("Nothing waits for a confirmation.")
                : Stream.concat(
                                waiting.stream().map(ChatLines::question),
                                Stream.of("Answer with /confirm ID or /decline ID."))
                        .toList();
    }

    private List<String> inbox() {
        List<String> lines = await(parts.inbox().of(sitting.agent())).stream()
                .map(item -> "[%s] %s".formatted(item.state().label(), item.text()))
                .toList();
        return lines.isEmpty() ? List.of("The inbox is empty.") : lines;
    }

    private String compact(String strategy) {
        return sitting.conversation()
                .map(id -> await(parts.chat().compact(id, strategy)))
                .orElse("This conversation is empty.");
    }

    private static List<String> printable(List<String> lines) {
        return lines.stream().map(ChatLines::hanging).toList();
    }
}
