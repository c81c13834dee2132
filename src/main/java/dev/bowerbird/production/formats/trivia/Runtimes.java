package dev.bowerbird.production.formats.trivia;

import dev.bowerbird.core.Words;
import dev.bowerbird.production.scenes.Styling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Foresees how long the parts of a list take, and chooses those that fill a length. */
public final class Runtimes {
    private static final double PAUSE_SECONDS = 0.25;

    /** A figure such as 1869 is said in several words. */
    private static final double WORDS_A_DIGIT = 0.7;

    /** Pauses can be made longer by far more than speech can be hurried, so a list had better be short. */
    private static final double MOST_OVER = 1.08;

    private Runtimes() {}

    public static double toSay(String sentence) {
        double words = Words.count(sentence)
                + WORDS_A_DIGIT * sentence.chars().filter(Character::isDigit).count();
        return PAUSE_SECONDS + 60 * words / Styling.WORDS_A_MINUTE;
    }

    /**
     * The first part, and then each that still has room, in their order. If those are fewer than there must be,
     * the shortest of the rest are added.
     */
    public static <T> List<T> filling(double seconds, List<T> parts, ToDoubleFunction<T> length, int fewest) {
        List<T> taken = new ArrayList<>();
        for (T part : parts) {
            taken.add(part);
            if (taken.size() > 1 && overruns(seconds, taken, length)) {
                taken.removeLast();
            }
        }
        List<T> shortest = parts.stream()
                .filter(part -> !taken.contains(part))
                .sorted(Comparator.comparingDouble(length))
                .limit(Math.max(0, fewest - taken.size()))
                .toList();
        taken.addAll(shortest);
        return taken;
    }

    public static <T> boolean overruns(double seconds, List<T> parts, ToDoubleFunction<T> length) {
        return parts.stream().mapToDouble(length).sum() > MOST_OVER * seconds;
    }
}
