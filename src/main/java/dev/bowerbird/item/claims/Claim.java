package dev.bowerbird.item.claims;

import io.quarkus.runtime.annotations.RegisterForReflection;

/**
 * One thing that a video asserts, and what its sources say of it.
 *
 * @param line counts from 1; {@link #TITLE} for the title, with which the description begins
 * @param text as it was checked: without its lead-in, and with a pronoun's subject where that was needed
 * @param source a library file, the address of a page, or {@code bowerbird:ephemeris}; empty when nothing is quoted
 * @param quote the source's own words, letter for letter, or empty
 */
@RegisterForReflection
public record Claim(int line, String text, Verdict verdict, String reason, String source, String quote) {
    public static final int TITLE = 0;

    private static final String UNCHECKED = "No source has anything on it, so it rests on your word.";

    /** For a script that has no source of its own, of which it is no fault that none bears it out. */
    public Claim withoutEvidence() {
        return new Claim(line, text, Verdict.UNSUPPORTED, UNCHECKED, "", "");
    }

    public boolean unchecked() {
        return reason.equals(UNCHECKED);
    }

    /** Its verdict, or "unchecked". */
    public String standing() {
        return unchecked() ? "unchecked" : verdict.label();
    }

    /** For a writer or the owner to act on. */
    public String sentence() {
        return "%s is %s: \"%s\" %s%s"
                .formatted(
                        line == TITLE ? "The title" : "Line " + line,
                        standing(),
                        text,
                        reason,
                        verdict == Verdict.CONTRADICTED && !quote.isEmpty() ? " It reads: \"" + quote + "\"" : "");
    }
}
