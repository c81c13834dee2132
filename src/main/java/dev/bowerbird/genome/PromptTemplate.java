package dev.bowerbird.genome;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills the few values that a prompt may name. It is no template engine: all other text stays as it is. */
public final class PromptTemplate {
    public static final List<String> NAMES = List.of("tone", "hook_style", "ending", "target_seconds", "language");

    private static final Pattern VALUE = Pattern.compile("\\{\\{ *(" + String.join("|", NAMES) + ") *}}");

    private PromptTemplate() {}

    public static String fill(String text, Genome genome, String language) {
        return VALUE.matcher(text).replaceAll(match -> {
            String name = match.group(1);
            return Matcher.quoteReplacement(name.equals("language") ? language : genome.label(Genes.named(name)));
        });
    }

    /** The text with a plain word in the place of each value. */
    public static String withoutValues(String text) {
        return VALUE.matcher(text).replaceAll("value");
    }
}
