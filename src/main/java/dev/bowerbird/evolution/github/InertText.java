package dev.bowerbird.evolution.github;

import dev.bowerbird.evolution.Experiment;
import dev.bowerbird.evolution.ExperimentsLog;

/** Keeps GitHub from acting on a model's words. */
public final class InertText {
    private static final String ZERO_WIDTH_SPACE = "\u200B";
    private static final String HEADING = "## ";

    private InertText() {}

    /**
     * The log's entry, which reads the same but mentions nobody, refers to no issue, and has no link, image or HTML.
     * A code block would not do: a merge by hand can copy the body into a commit, where "fixes #1" still closes it.
     */
    static String body(Experiment experiment) {
        return HEADING
                + ExperimentsLog.entry(experiment)
                        .substring(HEADING.length())
                        .replaceAll("[\\\\`\\[\\]$]", "\\\\$0")
                        .replace("&", "&amp;")
                        .replace("<", "&lt;")
                        .replaceAll(
                                "(?i)[@#]|\\bgh(?=-\\d)|:(?=/)|\\bwww(?=\\.)|/(?=(issues|pull)/)",
                                "$0" + ZERO_WIDTH_SPACE);
    }

    /** One line for a workflow's log, whose runner obeys a line that begins with "::" or holds "##[". */
    public static String logLine(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ").replaceAll(":(?=:)|#(?=\\[)", "$0 ");
    }
}
