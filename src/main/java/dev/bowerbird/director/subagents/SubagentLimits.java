package dev.bowerbird.director.subagents;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Settings;
import dev.bowerbird.core.Workers;
import dev.bowerbird.director.agents.DirectorSection;
import io.smallrye.mutiny.Uni;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The setting {@code director.subagents}.
 *
 * @param atOnce how many work at a time, in all of the studio's processes
 * @param most how many of the director's may be unfinished, and how many one of them may lead to, itself included
 * @param rounds how often each may ask its model
 */
record SubagentLimits(int atOnce, int most, int depth, int rounds) {
    private static final SubagentLimits USUAL = new SubagentLimits(2, 6, 2, 6);

    static Uni<SubagentLimits> read(Settings settings) {
        return Workers.blocking(() -> of(DirectorSection.read(settings).subagents()));
    }

    static SubagentLimits of(DirectorSection.@Nullable Pool typed) {
        return typed == null
                ? USUAL
                : new SubagentLimits(
                        within("at_once", typed.atOnce(), USUAL.atOnce, 8),
                        within("most", typed.most(), USUAL.most, 50),
                        within("depth", typed.depth(), USUAL.depth, 4),
                        within("rounds", typed.rounds(), USUAL.rounds, 30));
    }

    private static int within(String name, @Nullable Integer typed, int usual, int most) {
        if (typed != null && (typed < 1 || typed > most)) {
            throw new BadInputException(
                    "The setting director.subagents.%s is %d. Give 1 to %d.".formatted(name, typed, most));
        }
        return Objects.requireNonNullElse(typed, usual);
    }
}
