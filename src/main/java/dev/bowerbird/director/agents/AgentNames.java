package dev.bowerbird.director.agents;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Excerpts;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What an agent may be called. A name stands in an address and for a folder, and its letter case does not count. */
final class AgentNames {

    private static final int LONGEST = 40;
    private static final String LETTERS = "\\p{L}\\p{M}\\p{N}";
    private static final Pattern NAME = Pattern.compile("[%1$s][%1$s ._'-]*".formatted(LETTERS));

    private AgentNames() {}

    /** Throws {@link BadInputException}. */
    static String checked(String typed) {
        String name = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
        if (name.length() > LONGEST || !NAME.matcher(name).matches() || Agent.isId(name.toLowerCase(Locale.ROOT))) {
            throw new BadInputException(
                    "An agent's name has 1 to %d letters, digits, spaces, dots and hyphens, and is no UUID."
                            .formatted(LONGEST));
        }
        return name;
    }

    /** The nearest name to a folder's. */
    static String after(String folder) {
        String name = Normalizer.normalize(folder, Normalizer.Form.NFC)
                .replaceAll("[^%s ._'-]+".formatted(LETTERS), "-")
                .replaceFirst("^[ ._'-]+", "");
        return name.isBlank() ? "agent" : shortened(name);
    }

    static boolean same(String one, String other) {
        return Normalizer.normalize(one.strip(), Normalizer.Form.NFC)
                .equalsIgnoreCase(Normalizer.normalize(other.strip(), Normalizer.Form.NFC));
    }

    static boolean taken(String name, List<Agent> agents) {
        return agents.stream().anyMatch(agent -> same(agent.name(), name));
    }

    /** With a number after it, if another agent has it. */
    static String free(String wanted, List<Agent> agents) {
        String name = wanted;
        for (int number = 2; taken(name, agents); number++) {
            name = shortened(wanted) + "-" + number;
        }
        return name;
    }

    /** Leaves room for a number, and cannot be a whole UUID. */
    private static String shortened(String name) {
        return Excerpts.head(name, LONGEST - 6).replace("…", "").strip();
    }
}
