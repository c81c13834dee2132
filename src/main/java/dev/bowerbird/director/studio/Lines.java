package dev.bowerbird.director.studio;

import dev.bowerbird.core.Excerpts;
import dev.bowerbird.director.conversation.ToolResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A tool's data, as few and short lines. What is left out is counted. */
final class Lines {
    private static final int LONGEST = 320;

    private final List<String> lines = new ArrayList<>();

    /** Text from elsewhere stays on its line, so that it cannot pass for the next. */
    static String one(String text) {
        return Excerpts.head(text.replaceAll("[\\s\\p{Cc}\\p{Cf}\\p{Z}]+", " ").strip(), LONGEST);
    }

    static String percent(double share) {
        return Math.round(100 * share) + "%";
    }

    static String figure(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }

    Lines add(String line) {
        lines.add(one(line));
        return this;
    }

    Lines add(Stream<String> all, int most) {
        List<String> listed = all.toList();
        listed.stream().limit(most).forEach(this::add);
        return listed.size() > most ? add("And %d more.".formatted(listed.size() - most)) : this;
    }

    Lines add(Lines more) {
        lines.addAll(more.lines);
        return this;
    }

    ToolResult under(String summary) {
        return ToolResult.done(one(summary), String.join("\n", lines));
    }
}
