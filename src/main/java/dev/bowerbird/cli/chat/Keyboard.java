package dev.bowerbird.cli.chat;

import dev.bowerbird.director.conversation.Message;
import dev.bowerbird.director.conversation.Remark;
import java.io.IOException;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jline.keymap.KeyMap;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;

/** The owner's keys. Ctrl-C is read as one of them, since the signal would also end the programs that the studio runs. */
final class Keyboard {
    private static final int CTRL_C = 3;
    private static final int END = -1;
    private static final long KEY_MILLIS = 20;
    private static final int HISTORY = 200;
    private static final String PROMPT = "you> ";

    private final Terminal terminal;
    private final LineReader reader;
    private final TypedAhead ahead = new TypedAhead();

    Keyboard(Terminal terminal, Sitting sitting) {
        this.terminal = terminal;
        terminal.enterRawMode();
        Attributes attributes = terminal.getAttributes();
        attributes.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal.setAttributes(attributes);
        // A message is prose, in which quotes, backslashes and exclamation marks mean nothing.
        reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]))
                .completer(new SlashCompleter(sitting))
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, ChatLines.INDENT)
                .build();
        reader.getWidgets().put("abandon", () -> {
            throw new UserInterruptException(reader.getBuffer().toString());
        });
        Objects.requireNonNull(reader.getKeyMaps().get(LineReader.MAIN))
                .bind(new Reference("abandon"), KeyMap.ctrl('C'));
        // The conversation is the history, so no second copy of it lies in a file.
        for (Message message : sitting.last(HISTORY)) {
            if (message.content() instanceof Remark.Owner(String text)) {
                reader.getHistory().add(ChatLines.plain(text));
            }
        }
    }

    /** A message or a command. Ctrl-D gives /quit, and so does a second Ctrl-C on an empty line. */
    String nextLine() {
        Optional<String> early = ahead.nextLine();
        if (early.isPresent()) {
            print(PROMPT + early.get());
            reader.getHistory().add(early.get());
            return early.get();
        }
        for (boolean warned = false; ; ) {
            try {
                return reader.readLine(PROMPT, null, ahead.unfinished());
            } catch (EndOfFileException end) {
                return "/quit";
            } catch (UserInterruptException interrupt) {
                boolean empty = interrupt.getPartialLine().isEmpty();
                if (empty && warned) {
                    return "/quit";
                }
                warned = empty;
                if (empty) {
                    print("To leave, press Ctrl-C again, or Ctrl-D.");
                }
            }
        }
    }

    /** Yes, no, or empty for later. Only what is typed after the question counts. */
    Optional<Boolean> decide() throws IOException {
        while (terminal.reader().peek(1) >= 0) {
            ahead.press((char) terminal.reader().read());
        }
        reader.setVariable(LineReader.DISABLE_HISTORY, true);
        try {
            while (true) {
                String typed = reader.readLine("Confirm? yes, no, or Enter for later: ");
                String word = typed.strip().toLowerCase(Locale.ROOT);
                if (word.matches("y|yes|n|no|later|")) {
                    return word.matches("later|") ? Optional.empty() : Optional.of(word.startsWith("y"));
                }
                // It may be a message that was meant for the usual prompt.
                reader.getHistory().add(typed);
            }
        } catch (EndOfFileException | UserInterruptException later) {
            return Optional.empty();
        } finally {
            reader.setVariable(LineReader.DISABLE_HISTORY, false);
        }
    }

    /** Waits a moment for a key, while work is going on. True for Ctrl-C, and when the terminal has gone. */
    boolean interrupted() throws IOException {
        int key = terminal.reader().read(KEY_MILLIS);
        if (key >= 0 && key != CTRL_C) {
            ahead.press((char) key);
        }
        return key == CTRL_C || key == END;
    }

    /** Above the prompt, if one is up. */
    void print(String line) {
        reader.printAbove(line);
    }
}
