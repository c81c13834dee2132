package dev.bowerbird.production.writing;

/** Keeps a writer from choosing a line for its pull alone. It blocks. */
@FunctionalInterface
public interface Veto {
    /** Whether an opening or a title is sober, and borne out by the evidence. */
    boolean allows(String line, String evidence);
}
