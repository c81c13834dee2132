package dev.bowerbird.cli.chat;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.regex.Pattern;

/** Keys that were pressed while no prompt was up. They become messages and commands, and never answer a confirmation. */
final class TypedAhead {
    private static final char END_OF_INPUT = 4;
    private static final char BACKSPACE = 8;
    private static final char DELETE = 127;
    private static final Pattern ESCAPES = Pattern.compile("\\e(\\[[\\d;]*|O)?.?");

    private final Queue<String> lines = new ArrayDeque<>();
    private final StringBuilder line = new StringBuilder();

    void press(char key) {
        switch (key) {
            case '\r', '\n' -> lines.add(unfinished());
            case END_OF_INPUT -> {
                if (line.isEmpty()) {
                    lines.add("/quit");
                }
            }
            case BACKSPACE, DELETE -> line.setLength(line.isEmpty() ? 0 : line.offsetByCodePoints(line.length(), -1));
            default -> line.append(key);
        }
    }

    /** Takes the first line that was ended with Enter. */
    Optional<String> nextLine() {
        return Optional.ofNullable(lines.poll());
    }

    /** Takes what came after the last Enter. */
    String unfinished() {
        String text = ChatLines.plain(ESCAPES.matcher(line).replaceAll(""));
        line.setLength(0);
        return text;
    }
}
