package dev.bowerbird.cli.chat;

import java.io.PrintWriter;

/** Prints a reply while it is being written. What is printed cannot be taken back, so a reply that changes begins again. */
final class Typewriter {
    private final PrintWriter out;
    private final String speaker;
    private final StringBuilder typed = new StringBuilder();

    /** @param speaker printed as it is before each reply */
    Typewriter(PrintWriter out, String speaker) {
        this.out = out;
        this.speaker = speaker;
    }

    boolean idle() {
        return typed.isEmpty();
    }

    void add(String text, boolean afresh) {
        if (afresh) {
            drop();
        }
        String more = idle() ? text.stripLeading() : text;
        if (!more.isEmpty()) {
            out.print((idle() ? speaker : "") + ChatLines.hanging(more));
            out.flush();
            typed.append(more);
        }
    }

    /** Ends with the reply as it was stored. */
    void finish(String said) {
        String draft = typed.toString();
        if (said.startsWith(draft)) {
            add(said.substring(draft.length()), false);
        } else if (!said.equals(draft.strip())) {
            add(said, true);
        }
        endLine("");
    }

    /** Ends a draft that was not stored. */
    void drop() {
        endLine(" [broken off]");
    }

    private void endLine(String mark) {
        if (!idle()) {
            out.println(mark);
            out.flush();
            typed.setLength(0);
        }
    }
}
