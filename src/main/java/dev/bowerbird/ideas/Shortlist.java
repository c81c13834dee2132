package dev.bowerbird.ideas;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The pitches that are looked at by meaning. A library may offer thousands, and each costs a run of the model. */
final class Shortlist {
    private static final int BEST = 40;

    /** Else strong pitches on subjects that the owner dislikes would never be taken, and in time fill the list. */
    private static final int BY_LOT = 60;

    private Shortlist() {}

    /** @param ranked best first, as far as is known without meanings */
    static <T> List<T> of(List<T> ranked, Function<T, String> topic, Taste.Draws draws) {
        if (ranked.size() <= BEST) {
            return ranked;
        }
        Stream<T> byLot = draws.knowsSubjects()
                ? ranked.stream()
                        .skip(BEST)
                        .sorted(Comparator.comparingLong(pitch -> draws.lot(topic.apply(pitch))))
                        .limit(BY_LOT)
                : Stream.empty();
        return Stream.concat(ranked.stream().limit(BEST), byLot).toList();
    }
}
