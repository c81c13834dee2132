package dev.bowerbird.director.loop;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Labelled;
import dev.bowerbird.core.Settings;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.agents.DirectorSection;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads {@code director.compaction}: the strategy of each kind of agent. */
public final class CompactionSettings {

    private CompactionSettings() {}

    /** Blocks. Throws {@link BadInputException}. */
    public static Strategy of(AgentKind kind, Settings settings) {
        Map<AgentKind, Strategy> chosen = new EnumMap<>(AgentKind.class);
        DirectorSection.read(settings)
                .compaction()
                .forEach((name, strategy) ->
                        chosen.put(parsed(AgentKind.class, name), parsed(Strategy.class, strategy)));
        return chosen.getOrDefault(kind, usual(kind));
    }

    private static Strategy usual(AgentKind kind) {
        return switch (kind) {
            case DIRECTOR -> Strategy.SUMMARY;
            case SUBCONSCIOUS -> Strategy.WINDOW;
            case REFLECTION -> Strategy.DROP_TRIVIAL;
            case THINKER, SUBAGENT -> Strategy.CLEAR_RESULTS;
        };
    }

    private static <E extends Enum<E> & Labelled> E parsed(Class<E> type, @Nullable String typed) {
        return Labelled.parse(type, String.valueOf(typed))
                .orElseThrow(() ->
                        new BadInputException("director.compaction in studio.yaml has \"%s\" where one of %s belongs."
                                .formatted(typed, Labelled.labels(type))));
    }
}
