package dev.bowerbird.production;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.genome.Ending;
import dev.bowerbird.genome.HookStyle;
import dev.bowerbird.genome.Tone;
import dev.bowerbird.item.Draft;
import dev.bowerbird.production.scenes.Styling;
import java.util.HashSet;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * How a script should be written. The same brief and subject always give the same script.
 *
 * @param targetWords the length to aim for, all lines together
 * @param takenOpenings {@link Draft#opening()} of the day's other videos; a writer never repeats one
 * @param recentOpenings those of the days before, which a writer avoids when it can
 * @param lengthAsked the owner asked for this length, so it comes before style
 */
public record WritingBrief(
        HookStyle hook,
        Tone tone,
        Ending ending,
        int targetWords,
        long seed,
        Set<String> takenOpenings,
        Set<String> recentOpenings,
        boolean lengthAsked) {

    /** For a script that is written only to see what it would say. */
    public static final WritingBrief PLAIN =
            new WritingBrief(HookStyle.STATEMENT, Tone.PLAIN, Ending.PAYOFF, 85, 0, Set.of(), Set.of());

    public WritingBrief {
        takenOpenings = Set.copyOf(takenOpenings);
        recentOpenings = Set.copyOf(recentOpenings);
    }

    public WritingBrief(
            HookStyle hook,
            Tone tone,
            Ending ending,
            int targetWords,
            long seed,
            Set<String> takenOpenings,
            Set<String> recentOpenings) {
        this(hook, tone, ending, targetWords, seed, takenOpenings, recentOpenings, false);
    }

    /** The seconds that the script should fill, if the owner asked for a length. */
    public OptionalDouble askedSeconds() {
        return lengthAsked ? OptionalDouble.of(60.0 * targetWords / Styling.WORDS_A_MINUTE) : OptionalDouble.empty();
    }

    /** The brief for a rival to that draft. */
    public WritingBrief after(Draft draft) {
        Set<String> taken = new HashSet<>(takenOpenings);
        taken.add(draft.opening());
        return new WritingBrief(hook, tone, ending, targetWords, Hashes.seed(seed), taken, recentOpenings, lengthAsked);
    }
}
