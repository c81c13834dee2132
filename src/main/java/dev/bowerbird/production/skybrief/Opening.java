package dev.bowerbird.production.skybrief;

import dev.bowerbird.genome.HookStyle;
import dev.bowerbird.item.Draft;
import dev.bowerbird.production.WritingBrief;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The angle that a script takes, and the words of its hook. */
record Opening(Angle angle, HookStyle style, String text) {
    private static final int HEADLINE_WEIGHT = 3;

    /**
     * Empty when the day's other videos have taken every opening that suits the event.
     *
     * @param pick chooses among the wordings of one angle
     */
    static Optional<Opening> choose(
            List<Angle> angles,
            Figures figures,
            Wording wording,
            WritingBrief brief,
            Function<List<String>, String> pick,
            RandomGenerator random) {
        List<Opening> all = angles.stream()
                .filter(angle -> angle.appliesTo(figures))
                .flatMap(angle -> of(angle, wording))
                .toList();
        // An angle was probably told lately if any of its hooks was, whatever the style.
        Set<String> toldLately = all.stream()
                .filter(opening -> opening.isIn(brief.recentOpenings()) || opening.isIn(brief.takenOpenings()))
                .map(opening -> opening.angle().shape())
                .collect(Collectors.toSet());

        int hands = (int) angles.stream()
                .map(Angle::hand)
                .filter(Objects::nonNull)
                .distinct()
                .count();

        List<Opening> free = all.stream()
                .filter(opening -> !opening.isIn(brief.takenOpenings()))
                .toList();
        free = preferring(free, opening -> opening.style() == brief.hook());
        free = preferring(free, opening -> !opening.isIn(brief.recentOpenings()));
        free = preferring(free, opening -> !toldLately.contains(opening.angle().shape()));
        free = preferring(free, opening -> opening.angle().inTurn(figures, hands));
        return free.isEmpty() ? Optional.empty() : Optional.of(draw(free, pick, random));
    }

    private static Stream<Opening> of(Angle angle, Wording wording) {
        return Arrays.stream(HookStyle.values())
                .flatMap(style ->
                        wording.all(angle.hook(style).say()).stream().map(text -> new Opening(angle, style, text)));
    }

    private static List<Opening> preferring(List<Opening> openings, Predicate<Opening> better) {
        return openings.stream().anyMatch(better)
                ? openings.stream().filter(better).toList()
                : openings;
    }

    /** Draws the angle first, so that one with many wordings is no likelier than another, and readers do not narrow the stories told. */
    private static Opening draw(List<Opening> openings, Function<List<String>, String> pick, RandomGenerator random) {
        List<Angle> tickets = openings.stream()
                .map(Opening::angle)
                .distinct()
                .flatMap(angle -> Collections.nCopies(angle.headline() ? HEADLINE_WEIGHT : 1, angle).stream())
                .toList();
        Angle angle = tickets.get(random.nextInt(tickets.size()));
        List<Opening> wordings = preferring(openings, opening -> opening.angle().equals(angle));
        List<String> texts = wordings.stream().map(Opening::text).toList();
        return wordings.get(texts.indexOf(pick.apply(texts)));
    }

    private boolean isIn(Set<String> openings) {
        return openings.contains(Draft.openingOf(text));
    }
}
