package dev.bowerbird.judging.grounding;

/**
 * A sentence of a script, or a part of one, that can be wrong.
 *
 * @param line as in {@link Claim}
 * @param said the whole sentence that it stands in
 * @param text what it asserts
 * @param standalone the same, with what its leading pronoun stands for
 * @param subject what a leading "it" or "they" stands for; empty when that is nothing, or a whole sentence
 */
record Assertion(int line, String said, String text, Kind kind, String standalone, String subject) {
    enum Kind {
        CLAIM,
        /** A question, a label or a command: it states nothing, but takes its names and figures for granted. */
        MENTION
    }

    static Assertion mention(int line, String said, String text) {
        return new Assertion(line, said, text, Kind.MENTION, text, "");
    }

    boolean leansBack() {
        return !standalone.equals(text);
    }
}
