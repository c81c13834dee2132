package dev.bowerbird.cli.chat;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Labelled;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The commands of a chat. */
enum Slash implements Labelled {
    HELP("", "Show this list."),
    NEW("", "Begin a new conversation."),
    CONVERSATIONS("[ID]", "List the conversations, or go on with one."),
    MEMORY("[history | diff ID | revert ID]", "List the changes to memory, show one, or take one back."),
    INBOX("", "Show what the subconscious has for you."),
    SCHEDULES("[list | add | pause | resume | remove]", "See and change the schedules. /schedules add says how."),
    CONFIRM("[ID]", "List what waits for you, or run one."),
    DECLINE("ID", "Refuse one."),
    COMPACT("[STRATEGY]", "Make room in the model's context."),
    REFLECT("", "Reflect on what has happened since the last time."),
    QUIT("", "Leave, as Ctrl-D does.");

    /** A line that is a command, with what follows its name. */
    record Typed(Slash command, String rest) {}

    private final String arguments;
    private final String description;

    Slash(String arguments, String description) {
        this.arguments = arguments;
        this.description = description;
    }

    /** Empty for a message. Two slashes begin a message that begins with one. */
    static Optional<Typed> parse(String line) {
        String text = line.strip();
        if (!text.startsWith("/") || text.startsWith("//")) {
            return Optional.empty();
        }
        List<String> words = firstAndRest(text.substring(1));
        Slash command = Labelled.parse(Slash.class, words.getFirst())
                .orElseThrow(
                        () -> new BadInputException(
                                "There is no such command. /help lists them. Begin with // to send a line that starts with /."));
        return Optional.of(new Typed(command, words.getLast()));
    }

    static String message(String line) {
        return line.strip().replaceFirst("^//", "/");
    }

    /** Always two parts, either of which may be empty. */
    static List<String> firstAndRest(String text) {
        String[] parts = text.strip().split("\\s+", 2);
        return List.of(parts[0], parts.length > 1 ? parts[1] : "");
    }

    static List<String> help() {
        return Arrays.stream(values())
                .map(command -> "/%-14s %s%s"
                        .formatted(
                                command.label(),
                                command.description,
                                command.arguments.isEmpty() ? "" : "\n" + " ".repeat(14) + command.arguments))
                .toList();
    }
}
