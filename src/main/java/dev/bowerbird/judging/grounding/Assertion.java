package dev.bowerbird.judging.grounding;

/**
 * A sentence of a script, or a part of one, that can be wrong.
 *
 * @param line as in {@link Claim}
 * @param said the whole sentence that it stands in
 * @param text what it asserts
 * @param subject what its leading pronoun stands for, or empty
 */
record Assertion(int line, String said, String text, Kind kind, String subject) {
    enum Kind {
        CLAIM,
        /** A question, a label or a command: it states nothing, but takes its names and figures for granted. */
        MENTION
    }

    /** The text as it would be said on its own. */
    String standalone() {
        return subject.isEmpty() ? text : Pronouns.replaced(text, subject);
    }
}
